#include "generate/source_text.hpp"

#include "support/containers.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

std::string_view first_word(std::string_view text) {
  return {text.begin(), std::ranges::find_if_not(text, is_word)};
}

bool reads_file(std::string_view command) {
  return command.starts_with("snippet") ||
         is_one_of(command,
                   {"include", "includedoc", "includelineno", "dontinclude", "verbinclude",
                    "htmlinclude", "latexinclude", "rtfinclude", "maninclude", "docbookinclude",
                    "xmlinclude", "dotfile", "mscfile", "diafile", "plantumlfile", "mermaidfile"});
}

/// Whether the rest of a line starts with a relative path, written plainly.
bool names_inner_file(std::string_view line) {
  for (const char* brackets : {"{}", "[]"}) {
    if (line.starts_with(brackets[0])) {
      line.remove_prefix(std::min(line.find(brackets[1]), line.size() - 1) + 1);
    }
  }
  line = trim(line);
  const bool is_quoted = consume_prefix(line, "\"") || consume_prefix(line, "<");
  const std::string_view path = line.substr(0, line.find_first_of(is_quoted ? "\">" : " \t"));
  const std::vector<std::string_view> parts = split(path, '/');
  return !path.empty() && (is_word(path.front()) || path.front() == '.') &&
         path.find_first_of(":\\{") == std::string_view::npos &&
         static_cast<std::size_t>(std::ranges::count(parts, "..")) <= most_steps_up;
}

} // namespace

std::string as_committed(std::string_view text) {
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\r'));
    result += line;
    text.remove_prefix(line.size());
    if (consume_prefix(text, "\r\n") || consume_prefix(text, "\r")) {
      result += '\n';
    }
  }
  constexpr std::string_view keyword = "$Id: ";
  for (std::size_t at = result.find(keyword); at != std::string::npos;
       at = result.find(keyword, at + 1)) {
    const std::size_t start = at + keyword.size();
    const std::size_t end = result.find_first_not_of("0123456789abcdef", start);
    constexpr std::size_t shortest_hash = 40;
    if (end != std::string::npos && end - start >= shortest_hash &&
        result.compare(end, 2, " $") == 0) {
      result.replace(at, end + 1 - at, "$Id");
    }
  }
  return result;
}

std::string without_outside_files(std::string text) {
  constexpr std::size_t longest_path = 4096;
  for (std::size_t at = text.find_first_of("\\@#"); at != std::string::npos;
       at = text.find_first_of("\\@#", at + 1)) {
    std::string_view rest = std::string_view(text).substr(at + 1, longest_path);
    const bool is_directive = text[at] == '#';
    while (is_directive && (consume_prefix(rest, " ") || consume_prefix(rest, "\t"))) {
    }
    const std::string_view word = first_word(rest);
    if (!(is_directive ? is_one_of(word, {"include", "import"}) : reads_file(word))) {
      continue;
    }
    rest.remove_prefix(word.size());
    const std::string_view line = rest.substr(0, rest.find('\n'));
    const bool is_prose = is_directive && line.find_first_of("\"<\\") == std::string_view::npos;
    if (!is_prose && (line.size() + word.size() >= longest_path || !names_inner_file(line))) {
      // A directive that is unknown is ignored, and a command without its mark is a word.
      text[is_directive ? static_cast<std::size_t>(word.data() - text.data()) : at] =
          is_directive ? '_' : ' ';
    }
  }
  return text;
}

bool is_plain_name(std::string_view path) {
  return path.find_first_of("\"$`\\") == std::string_view::npos &&
         !any_of(path, [](char c) { return is_ascii(c) && c < ' '; });
}

} // namespace doxdiff

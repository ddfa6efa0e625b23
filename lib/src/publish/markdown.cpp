#include "publish/markdown.hpp"

#include "support/encoding.hpp"

#include <algorithm>
#include <utility>

namespace doxdiff {

namespace {

bool starts_entity(std::string_view text) {
  const auto* const end =
      std::find_if(text.begin() + 1, text.end(), [](char c) { return !is_word(c) && c != '#'; });
  return end != text.begin() + 1 && (end == text.end() || *end == ';');
}

std::string escaped(std::string_view clean) {
  const auto is_alphanumeric = [&](std::size_t i) {
    return i < clean.size() && is_word(clean[i]) && is_ascii(clean[i]) && clean[i] != '_';
  };
  std::string result;
  for (std::size_t i = 0; i < clean.size(); ++i) {
    const char c = clean[i];
    const bool after_letter = i > 0 && is_alphanumeric(i - 1);
    switch (c) {
    case '<': result += "&lt;"; break;
    case '>': result += result.ends_with(" -") ? ">" : "&gt;"; break;
    case '&': result += starts_entity(clean.substr(i)) ? "&amp;" : "&"; break;
    case '|': result += "&#124;"; break;
    // GitHub finds mentions after it has resolved escapes, so that it takes a zero-width space.
    case '@': result += after_letter ? "@" : "@&#8203;"; break;
    case '_': result += after_letter && is_alphanumeric(i + 1) ? "_" : "\\_"; break;
    default: result += contains("\\`*[]~#$", std::string_view(&c, 1)) ? "\\" : ""; result += c;
    }
  }
  return result;
}

} // namespace

std::string markdown_text(std::string_view text) {
  const std::string clean = clean_text(text);
  std::string result;
  std::string_view rest = clean;
  // A renderer links a bare address with the backslashes of our escapes in it.
  while (true) {
    const std::size_t start = std::min(rest.find("https://"), rest.find("http://"));
    result += escaped(rest.substr(0, start));
    if (start == std::string_view::npos) {
      return result;
    }
    rest.remove_prefix(start);
    std::string_view address = rest.substr(0, rest.find_first_of(" |<>"));
    address = address.substr(0, address.find_last_not_of(".,;:)") + 1);
    result += escaped(address) == address ? std::string(address) : markdown_code(address);
    rest.remove_prefix(address.size());
  }
}

std::string markdown_prose(std::string_view text) {
  const std::string clean = clean_text(text);
  std::vector<std::string> words;
  for (std::string_view word : split(clean, ' ')) {
    const std::string_view stop = word.substr(word.find_last_not_of(".,;:") + 1);
    word.remove_suffix(stop.size());
    const bool is_quoted = word.size() > 2 && word.starts_with('`') && word.ends_with('`');
    const bool has_signs =
        word.find_first_of("<>|") != std::string_view::npos || word.starts_with('@');
    words.push_back((is_quoted   ? markdown_code(word.substr(1, word.size() - 2))
                     : has_signs ? markdown_code(word)
                                 : markdown_text(word)) +
                    std::string(stop));
  }
  return join(words, " ");
}

std::string wrapped(std::string_view markdown, std::string_view indent) {
  std::string result;
  std::size_t line_start = 0;
  std::size_t last_gap = std::string::npos;
  std::size_t fence = 0;
  for (std::size_t i = 0; i < markdown.size(); ++i) {
    const char c = markdown[i];
    if (c == '`' &&
        (i == 0 || (markdown[i - 1] != '`' && (fence > 0 || markdown[i - 1] != '\\')))) {
      const std::size_t length = std::min(markdown.find_first_not_of('`', i), markdown.size()) - i;
      fence = fence == 0 ? length : fence == length ? 0 : fence;
    }
    // A line that starts otherwise could start a list or a heading. In code, a line end reads as a
    // space.
    const char next = i + 1 < markdown.size() ? markdown[i + 1] : ' ';
    const bool is_gap =
        c == ' ' && (is_letter(next) || (fence == 0 && (next == '`' || next == '[') &&
                                         !markdown.substr(i + 1).starts_with("```")));
    last_gap = is_gap && (fence == 0 || last_gap == std::string::npos ||
                          result.size() - last_gap > max_line_length / 2)
                   ? result.size()
                   : last_gap;
    result += c;
    if (result.size() - line_start > max_line_length - 2 * indent.size() &&
        last_gap != std::string::npos) {
      result.replace(last_gap, 1, "\n" + std::string(indent));
      line_start = std::exchange(last_gap, std::string::npos) + 1;
    }
  }
  return result;
}

std::string markdown_code(std::string_view text) {
  const std::string clean = clean_text(text);
  std::string fence = "`";
  while (contains(clean, fence)) {
    fence += '`';
  }
  const std::string padding = fence.size() > 1 || clean.empty() ? " " : "";
  return fence + padding + clean + padding + fence;
}

std::string indented_code(std::string_view text) {
  std::string block;
  for (const std::string_view line : split(text, '\n')) {
    block += std::string(4 + std::min(line.find_first_not_of(' '), line.size()), ' ') +
             clean_text(trim(line)) + "\n";
  }
  return block;
}

std::string markdown_row(const std::vector<std::string>& cells) {
  std::string line = "|";
  for (const std::string& cell : cells) {
    line += ' ';
    for (const char c : cell) {
      // A table is cut into cells before code spans are looked for.
      line += c == '|' ? "\\" : "";
      line += c;
    }
    line += " |";
  }
  return line + "\n";
}

std::string markdown_table_head(const std::vector<std::string>& titles) {
  return markdown_row(titles) + markdown_row(std::vector<std::string>(titles.size(), "---"));
}

} // namespace doxdiff

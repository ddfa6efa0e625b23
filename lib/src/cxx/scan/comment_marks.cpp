#include "cxx/scan/comment_marks.hpp"

#include "cxx/scan/remarks.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// Where the doc comment ends whose first word is at the place; `npos` where it is no such word.
std::size_t end_of_comment_led_by(std::string_view text, std::size_t word) {
  const std::size_t slash = text.find_last_not_of(" \t\r\n*!<", word - 1);
  if (slash == std::string_view::npos || text[slash] != '/') {
    return std::string_view::npos;
  }
  if (text[slash + 1] == '*') {
    return text.find("*/", word);
  }
  // In a run of `///` lines, a later `@internal` hides only the text after it.
  const std::size_t line = text.rfind('\n', slash);
  const std::size_t previous =
      line == std::string_view::npos || line == 0 ? 0 : text.rfind('\n', line - 1) + 1;
  const bool goes_on = line != std::string_view::npos &&
                       trim(text.substr(line, slash - line)).starts_with('/') &&
                       trim(text.substr(previous, line - previous)).starts_with("//");
  return goes_on ? std::string_view::npos : std::min(text.find('\n', word), text.size());
}

} // namespace

CommentMarks comment_marks_in(std::string_view text) {
  constexpr std::string_view command = "internal";
  CommentMarks marks{find_in_long_text(text, "IWYU pragma: private") != std::string_view::npos};
  marks.remarks = remarks_in(text);
  int line = 1;
  std::size_t counted = 0;
  for (std::size_t at = find_in_long_text(text, command, 2); at != std::string_view::npos;
       at = find_in_long_text(text, command, std::max(at + 1, counted))) {
    const std::size_t next = at + command.size();
    const bool is_command = (text[at - 1] == '@' || text[at - 1] == '\\') &&
                            (next == text.size() || !is_word(text[next]));
    const std::size_t end =
        is_command ? end_of_comment_led_by(text, at - 1) : std::string_view::npos;
    if (end == std::string_view::npos) {
      continue;
    }
    line += static_cast<int>(std::ranges::count(text.substr(counted, end - counted), '\n'));
    counted = end;
    const std::string_view comment = text.substr(at, end - at);
    const bool is_of_another = any_of(
        std::array{"file", "defgroup", "addtogroup", "name", "{"}, [&](const std::string& word) {
          return contains(comment, "@" + word) || contains(comment, "\\" + word);
        });
    if (!is_of_another) {
      marks.internal_lines.push_back(line);
    }
  }
  return marks;
}

} // namespace doxdiff

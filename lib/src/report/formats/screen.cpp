#include "report/formats/screen.hpp"

#include "support/text.hpp"

#include <array>

namespace doxdiff {
namespace {

/// How many bytes of the line fill that many columns.
std::size_t bytes_in(std::string_view line, std::size_t columns) {
  std::size_t at = 0;
  while (at < line.size()) {
    if (line[at] == '\x1b') {
      at = std::min(line.find('m', at), line.size() - 1);
    } else if (!is_continuation(line[at]) && columns-- == 0) {
      break;
    }
    ++at;
  }
  return at;
}

/// Best between a name and its details, then between clauses, then between words or braced names.
std::size_t place_to_break(std::string_view fitting) {
  constexpr std::size_t shortest_part = 24;
  for (const std::string_view gap : std::array<std::string_view, 4>{"  ", "; ", " ", ","}) {
    if (const std::size_t at = fitting.rfind(gap);
        at != std::string_view::npos && at >= shortest_part) {
      return at + 1;
    }
  }
  return fitting.size();
}

} // namespace

std::string wrapped_to_screen(std::string_view text) {
  constexpr std::string_view indent = "      ";
  std::string result;
  while (!text.empty()) {
    std::string_view line = take_line(text);
    consume_suffix(line, "\n");
    for (std::size_t room = screen_columns; bytes_in(line, room) < line.size();
         room = screen_columns - indent.size()) {
      const std::string_view part =
          line.substr(0, place_to_break(line.substr(0, bytes_in(line, room))));
      result.append(part.substr(0, part.find_last_not_of(' ') + 1)).append("\n").append(indent);
      line = trim(line.substr(part.size()));
    }
    result.append(line).append("\n");
  }
  return result;
}

} // namespace doxdiff

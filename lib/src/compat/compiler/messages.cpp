#include "compat/compiler/messages.hpp"

#include "support/text.hpp"

namespace doxdiff {
namespace {

/// The number after the main file's name, where the line has that; else 0.
std::size_t line_of(std::string_view text, std::string_view main) {
  consume_prefix(text, "In file included ");
  text = trim(text);
  consume_prefix(text, "from ");
  if (!consume_prefix(text, main) || !consume_prefix(text, ":")) {
    return 0;
  }
  return static_cast<std::size_t>(
      std::max(parse_int(text.substr(0, text.find_first_of(":,"))).value_or(0), 0));
}

} // namespace

std::vector<CompilerError> errors_in(std::string_view messages, std::string_view main) {
  std::vector<CompilerError> errors;
  // GCC names what led to an error before it, and Clang in notes after it.
  std::size_t context = 0;
  bool is_in_notes = false;
  for (const std::string_view text : split(messages, '\n')) {
    const std::size_t line = line_of(text, main);
    const std::size_t mark = std::min(text.find(": error: "), text.find(": fatal error: "));
    if (mark != std::string_view::npos) {
      errors.push_back({line != 0 ? line : context, line == 0,
                        std::string(line != 0 ? text.substr(mark + 2) : text)});
      is_in_notes = true;
    } else if (contains(text, ": note: ")) {
      const bool names_cause = contains(text, " requested here") ||
                               contains(text, " required here") ||
                               contains(text, "in expansion of macro");
      if (is_in_notes && line != 0 && names_cause && errors.back().is_elsewhere) {
        errors.back().line = line;
      }
    } else if (line != 0) {
      context = line;
    }
    is_in_notes = is_in_notes && !contains(text, ": warning: ");
  }
  return errors;
}

} // namespace doxdiff

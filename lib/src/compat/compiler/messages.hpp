#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace doxdiff {

struct CompilerError {
  /// The line of the main file that has it, includes it or instantiates it; 0 where none is named.
  std::size_t line = 0;
  /// It lies in a template or a header, which a compiler reports only for the first line that needs
  /// it.
  bool is_elsewhere = false;
  /// With its place, where that is elsewhere.
  std::string text;
};

/// Reads what GCC and Clang print. `main` is the main file's name in that, such as "<stdin>".
std::vector<CompilerError> errors_in(std::string_view messages, std::string_view main);

} // namespace doxdiff

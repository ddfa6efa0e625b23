#pragma once

#include "cxx/guard.hpp"

#include <string>

namespace doxdiff {

/// What a file's own text says of one include, over all the directives that make it.
struct WrittenInclude {
  /// Of the first.
  int line = 0;
  /// Empty where it is always taken.
  std::string condition;
  /// One for each directive.
  std::vector<Guard> guards;
  /// The usual configuration takes it.
  bool is_compiled = false;
  /// Doxygen shows it too.
  bool is_documented = false;
  /// For a header outside the project that lies in the source all the same, its path there.
  std::string passed_over_path;
};

} // namespace doxdiff

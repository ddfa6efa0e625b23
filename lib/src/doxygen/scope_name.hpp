#pragma once

#include <string>
#include <string_view>

namespace doxdiff {

/// A class's or namespace's name in one spelling, without its anonymous parts.
struct ScopeName {
  std::string name;
  bool in_anonymous_namespace = false;
  /// The class or namespace itself has no name, so that its members belong to what is around it.
  bool unnamed = false;
};

ScopeName parse_scope_name(std::string_view text);

} // namespace doxdiff

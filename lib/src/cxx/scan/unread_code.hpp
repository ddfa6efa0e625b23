#pragma once

#include <string>
#include <string_view>

namespace doxdiff {

/// Code that may declare something, and that the scanner could not parse.
struct UnreadCode {
  /// The class, namespace or enum that it stands in.
  std::string scope;
  std::string text;
  int line = 0;
  /// It calls an unknown macro, and so may declare names that it does not spell.
  bool is_call = false;
  /// It stands where users could name what it declares.
  bool is_reachable = true;
};

/// Whether the code spells the name, or is a call that may paste it together or give an operator.
bool may_declare(const UnreadCode& code, std::string_view name);

/// Whether two scopes may be one: a macro may open namespaces that only one reader knows of.
bool may_be_same_scope(std::string_view a, std::string_view b);

} // namespace doxdiff

#include "doxygen/scope_name.hpp"

#include "cxx/names.hpp"
#include "doxygen/spelling.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace doxdiff {

ScopeName parse_scope_name(std::string_view text) {
  ScopeName result;
  const bool plain = all_of(text, [](char c) { return is_word(c) || c == ':'; });
  if (plain && !text.empty() && !contains(text, "__unnamed")) {
    result.name = text;
    return result;
  }
  std::vector<std::string> parts;
  bool last = true;
  do {
    const auto [scope, name] = split_scope(text);
    const bool anonymous = name.starts_with("anonymous_namespace{");
    const bool unnamed = anonymous || name.empty() || name.starts_with('@') ||
                         name.starts_with('[') || contains(name, "__unnamed");
    if (!unnamed) {
      parts.insert(parts.begin(), respell_type(name));
    }
    result.in_anonymous_namespace = result.in_anonymous_namespace || anonymous;
    result.unnamed = result.unnamed || (last && unnamed);
    last = false;
    text = scope;
  } while (!text.empty());
  result.name = join(parts, "::");
  return result;
}

} // namespace doxdiff

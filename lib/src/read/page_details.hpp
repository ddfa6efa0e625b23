#pragma once

#include "read/compound.hpp"
#include "support/containers.hpp"

namespace doxdiff {

/// What a page's long documentation says about a member, a class or an enumerator.
struct Description {
  std::string text;
  std::optional<std::string> deprecation;
  /// "template<...> class X", at the head of a class's description.
  std::string template_header;
  /// A macro's body, or an initializer too long for the declaration.
  std::optional<std::string> value;
  /// Whether the page announces such a value, even if the listing of it is gone.
  bool has_value = false;
  /// From "Definition at line N of file F".
  int line = 0;
  std::vector<Symbol> enumerators;
};

/// One member's box in the lower part of a page.
struct MemberDetail {
  std::vector<std::string> labels;
  Description description;
};

/// Adds what the lower part of the page says, by anchor, to the members read from its tables.
void apply_details(Compound& compound, StringMap<MemberDetail>& details);

/// The brief description and the long one, which may repeat it.
std::string whole_text(const std::string& brief, const Description& description);

} // namespace doxdiff

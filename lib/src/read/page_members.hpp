#pragma once

#include "read/compound.hpp"
#include "read/html_cursor.hpp"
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

/// Reads a `table.memberdecls` into members, and a file's classes into `inner`.
void read_member_table(HtmlCursor& cursor, Compound& compound);

/// Adds what the lower part of the page says, by anchor, to the members read from its tables.
void apply_details(Compound& compound, StringMap<MemberDetail>& details);

} // namespace doxdiff

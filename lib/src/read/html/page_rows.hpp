#pragma once

#include "cxx/symbol.hpp"
#include "read/markup/html_cursor.hpp"

namespace doxdiff {

/// The heading above a run of rows.
struct TableSection {
  /// Such as "pub-methods"; anything else for a group that the author named.
  std::string_view anchor;

  bool in_named_group = false;

  Access access() const {
    if (anchor.starts_with("pro-") || anchor.starts_with("pac-")) {
      return Access::protected_;
    }
    if (anchor.starts_with("pri-")) {
      return Access::private_;
    }
    const bool standard = anchor.starts_with("pub-") || anchor.ends_with("-members") ||
                          is_one_of(anchor, {"signals", "properties", "events"});
    return standard ? Access::public_ : Access::unknown;
  }
  bool lists_friends() const { return is_one_of(anchor, {"friends", "related"}); }
  bool lists_pages() const {
    return is_one_of(anchor, {"namespaces", "nested-classes", "concepts", "files", "subdirs",
                              "groups", "inherited", "packages", "modules"});
  }
  /// False for a member that a section of this name would not list.
  bool fits(const Symbol& member) const;
  bool holds_variables() const {
    return anchor.ends_with("attribs") ||
           is_one_of(anchor, {"var-members", "properties", "events"});
  }
};

/// A declaration row, cut at the member's name.
struct MemberRow {
  std::string type;
  std::string name;
  std::string rest;
  std::string_view href;
};

/// From the two cells of a row in a table of members.
MemberRow cut_at_name(const Fragment& left, const Fragment& right);

/// Empty for a row that declares no member, such as a nested class's or a friend's.
std::optional<Symbol> parse_row(const MemberRow& row, const TableSection& section);

} // namespace doxdiff

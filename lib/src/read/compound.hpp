#pragma once

#include "cxx/symbol.hpp"
#include "model/sides.hpp"
#include "model/source_listing.hpp"

#include <optional>
#include <string>
#include <vector>

namespace doxdiff {

/// A mention of another compound: its page where it is linked, and the text as written.
struct Link {
  std::string page;
  std::string text;
};

struct Member {
  /// Its scope is set only where the source spells it out.
  Symbol symbol;
  /// Where it is documented. The same member may be listed under a file, a namespace and a group.
  std::string page;
  std::string anchor;
  /// The declaring file's path, where the source gives one.
  std::string file;
  /// It comes with its full documentation, and not only as a row in a list.
  bool detailed = false;
  /// It belongs to a namespace that has no page, so that its file's page documents it.
  bool of_pageless_namespace = false;
  /// A class lists it, and it is no member.
  bool is_related = false;
};

enum class CompoundKind : std::uint8_t { other, file, type, namespace_, group, prose, directory };

/// One file, class, namespace, group or page, as any of XML, a tag file and HTML tell of it.
struct Compound {
  CompoundKind kind = CompoundKind::other;
  std::string page;
  std::string url;
  /// A qualified name, a file's path, or a title.
  std::string name;
  /// What is known of the compound itself. Linking sets its scope and name.
  Symbol symbol;
  /// An index lists it, but its own page could not be read or there is none.
  bool unread = false;

  /// The page of each of `symbol.bases`; empty for a class outside the project.
  std::vector<std::string> base_pages;
  std::optional<std::vector<Link>> includes;
  /// The classes of its data members.
  std::optional<std::vector<Link>> uses;
  std::vector<Link> declared_in;
  /// The classes of a file, or the subgroups of a group.
  std::vector<Link> inner;
  std::vector<Member> members;
  /// Of a header, until linking gives it its file.
  std::optional<SourceListing> listing;
  /// The index links to a listing of the file.
  bool has_listing_page = false;
  /// A class's page says which header to include.
  bool names_header = false;
  bool is_interface = false;
  // Of prose.
  bool is_example = false;
  /// It was found by a link to it.
  bool is_unlisted = false;
};

/// What a file says of the whole set.
struct SiteStamp {
  std::string doxygen;
  std::string project;
  std::string version;
};

struct XmlCompounds {
  SiteStamp stamp;
  std::vector<Compound> compounds;
  /// Why the text had to be repaired; empty when it was well formed.
  std::string repaired;
};

/// Sets a compound's kind, and its symbol's, from a word such as "struct" or "dir".
void set_kind(Compound& compound, std::string_view word);
/// Empty for what is no member, such as a friend.
std::optional<SymbolKind> member_kind(std::string_view word);
Access parse_access(std::string_view word);
/// Adds a base written as "ns::Name< Args >".
Base& add_base(Compound& compound, std::string_view text, std::string_view page);

} // namespace doxdiff

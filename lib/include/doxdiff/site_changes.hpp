#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace doxdiff {

/// Why an address no longer opens its subject.
enum class AddressCause : std::uint8_t {
  /// The subject is no longer in the docs.
  removed,
  /// It has another name, path or id.
  renamed,
  /// A member's anchor is a hash of its declaration, parameter names included.
  redeclared,
  /// It is on another page.
  moved,
  /// Headings without an id are numbered across the project.
  renumbered,
  /// Doxygen names the same subject's page in another way.
  page_names,
  /// It is of an index, or of another page with no subject of its own.
  unwritten
};

std::string_view to_string(AddressCause cause);

/// A page or an anchor of the old site. Addresses are relative to the site, and not
/// percent-encoded.
struct LostAddress {
  std::string id;
  std::string old_address;
  /// Where its subject is now; empty for nowhere.
  std::string new_address;
  /// It opens another subject; else it is dead.
  bool misleads = false;
  AddressCause cause = AddressCause::removed;
  /// A qualified name, a path or a title; empty where the page has no subject.
  std::string subject;
  /// The other subject that it opens, where that has a name.
  std::string opens;
  /// The subject's source file, where that is known.
  std::string file;
  /// The reason given in the configuration.
  std::optional<std::string> accepted;
};

/// A link within the new site that leads nowhere, and did not already in the old one.
struct BrokenLink {
  /// A `reference` is one that Doxygen no longer makes a link of, as its target is gone.
  enum class Kind : std::uint8_t { link, picture, reference };

  std::string id;
  std::string page;
  /// Of a reference, its words.
  std::string target;
  Kind kind = Kind::link;
  /// What the page is about, and its source file, where those are known.
  std::string subject;
  std::string file;
  std::optional<std::string> accepted;
};

std::string_view to_string(BrokenLink::Kind kind);

struct DocCoverage {
  std::size_t declarations = 0;
  /// Those that have a description.
  std::size_t documented = 0;
};

/// Of the public declarations.
struct CoverageChange {
  DocCoverage old_side;
  DocCoverage new_side;
  /// Else a side may hide what has no description, and the counts are of what the docs list.
  bool counts_all = false;
};

/// What a release does to readers' bookmarks and to the site's own links.
struct SiteChanges {
  /// How far a page or a file that the new site lacks can be told from one that was not delivered.
  enum class Extent : std::uint8_t {
    /// A side has no pages, or is a snapshot that does not list them.
    none,
    /// The new site's files are not listed, as those of a URL are not.
    anchors,
    /// The new site lacks some of its own pages.
    partial,
    whole
  };

  Extent extent = Extent::none;
  /// Sorted by the old address.
  std::vector<LostAddress> addresses;
  /// Sorted by target, then page.
  std::vector<BrokenLink> broken_links;
  /// Empty where a side has no descriptions of declarations.
  std::optional<CoverageChange> coverage;
};

} // namespace doxdiff

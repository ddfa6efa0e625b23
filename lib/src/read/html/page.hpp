#pragma once

#include "read/compound.hpp"
#include "read/graph/graph_facts.hpp"
#include "read/html/page_details.hpp"

#include <map>

namespace doxdiff {

/// A row of an index page's tree.
struct TreeRow {
  std::size_t depth = 0;
  std::string label;
  /// Empty for an unlinked row. For an undocumented file it is the page that the listing is of.
  std::string page;
  std::string url;
  /// The letter in the row's icon, such as 'C' or 'N'; 0 where it has none.
  char icon = 0;
  /// Where on its page it is documented; empty for one that has the page to itself.
  std::string anchor;
  bool linked = false;
  bool has_listing = false;
  std::string brief;
};

/// A graph that a page shows.
struct PageGraph {
  /// The image's name, with no folder or extension.
  std::string stem;
  /// From the caption, where that is English.
  std::optional<GraphKind> kind;
  std::optional<GraphFacts> inline_map;
};

struct Page {
  SiteStamp stamp;
  /// The text of <title>, which for a file holds its path.
  std::string title;
  /// Its kind and name come from the heading, where that is English.
  Compound compound;
  /// Whether the heading names a template.
  bool heading_has_arguments = false;
  std::vector<TreeRow> tree;
  std::vector<PageGraph> graphs;
  /// The classes that it holds whole, by anchor.
  std::map<std::string, Compound, std::less<>> inline_classes;
  /// The boxes of members on a page that has no rows of them, by anchor.
  StringMap<MemberDetail> lone_details;

  /// A layout may leave out the lists of members, and then nothing says what the page holds.
  bool lacks_lists() const {
    return any_of(lone_details, [](const auto& entry) {
      return !has(entry.second.labels, "friend") && !has(entry.second.labels, "related");
    });
  }
  /// All the text of the page's body, which matters for a page of prose.
  std::string prose;
};

enum class InlineMaps { read, skip };

} // namespace doxdiff

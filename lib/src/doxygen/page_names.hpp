#pragma once

#include <doxdiff/graph_types.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace doxdiff {

/// A link as Doxygen writes it in a map, a picture or a page.
struct Href {
  /// The page's name with no folder, extension or "_source"; empty for a link within the page.
  std::string_view page;
  std::string_view anchor;
  /// The path below the site's root, with its extension.
  std::string_view path;
  /// It leads to a source listing.
  bool listing = false;
  /// It leads into another project's site.
  bool foreign = false;
};

Href parse_href(std::string_view href);

/// "_scatter_nd_layer_8hpp" gives "ScatterNdLayer.hpp", with CASE_SENSE_NAMES either way.
std::string decode_page_name(std::string_view page);

/// The class that a page such as "classns_1_1Shape" is about; empty for any other page.
std::optional<std::string> decode_class_page(std::string_view page);

enum class NameCase { kept, folded };

/// The page name for a source name, before any hashing.
std::string encode_page_name(std::string_view name, NameCase name_case);

/// What Doxygen makes of a page name that is too long; a shorter one is returned as it is.
std::string hashed_if_long(std::string_view page);
bool is_hashed_name(std::string_view page);

/// Whether it is a letter or two and a hash, as the anchor of every member is.
bool is_member_anchor(std::string_view anchor);
/// The counter in a SHORT_NAMES page name such as "a00042".
std::optional<int> short_name_number(std::string_view page);
std::string short_name(int number);

/// Whether the page name says nothing of what the page is about.
bool is_opaque_name(std::string_view page);

/// The pages whose trees list a site's files, classes and other compounds, and its front page.
inline constexpr std::array<std::string_view, 10> index_page_names{
    "files",    "annotated", "namespaces", "concepts", "hierarchy",
    "inherits", "pages",     "modules",    "topics",   "index"};

/// The scripts that hold the bar of tabs and the tree view.
inline constexpr std::array<std::string_view, 2> menu_scripts{"menudata.js", "navtreedata.js"};

/// Whether the page lists other pages and holds nothing of its own.
bool is_navigation_page(std::string_view stem);

/// What the name of a graph file says about the graph.
struct GraphName {
  GraphKind kind = GraphKind::includes;
  /// The root's page; empty for a hierarchy.
  std::string page;
  /// The root's anchor, in a call graph.
  std::string anchor;
};

std::optional<GraphName> parse_graph_name(std::string_view stem);

/// What Doxygen appends to a page name for this kind of graph, such as "__incl".
std::string_view graph_suffix(GraphKind kind);

/// Whether a graph file holds a legend or a drawing from a comment, and so no project data.
bool is_illustration(std::string_view stem);

/// Whether a page, or the anchor at its top, is named for the path of a Markdown file.
bool names_markdown_file(std::string_view name);

/// Versions and settings escape the signs and capitals of one name in other ways.
bool may_spell_one_name(std::string_view a, std::string_view b);

inline constexpr std::string_view group_page_prefix = "group__";

/// A group's heading is only its title, so that nothing but this name tells what the page is.
bool names_group(std::string_view stem);

/// Whether it is the page that SEPARATE_MEMBER_PAGES gives one member.
bool is_member_page(std::string_view stem);

} // namespace doxdiff

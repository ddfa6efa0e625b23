#pragma once

#include "model/relation_graph.hpp"
#include "model/symbol.hpp"
#include "support/containers.hpp"

#include <doxdiff/doc_set.hpp>
#include <doxdiff/graph_types.hpp>

#include <array>
#include <map>

namespace doxdiff {

// Snapshot files store these enumerators' numbers: add new ones at the end only.

/// The kinds of thing that graphs connect.
enum class Domain : std::uint8_t { file, type, function, directory, group };

inline constexpr std::array all_domains{Domain::file, Domain::type, Domain::function,
                                        Domain::directory, Domain::group};

Domain domain_of(Relation relation);
Domain domain_of(GraphKind kind);
Relation relation_of(GraphKind kind);

/// How much of a path or qualified name the set gives.
enum class NameForm : std::uint8_t {
  /// All of it.
  full,
  /// An ending: the base name alone, or as much as tells namesakes apart.
  suffix,
  /// Only a page name that says nothing and may mean another thing in the next run.
  opaque
};

/// Where a set's declarations come from.
enum class ApiSource : std::uint8_t { none, tag_file, html, xml };

/// How a set knows what exists in a domain.
enum class Listing : std::uint8_t {
  none,
  /// Some graphs, which show a part.
  partial,
  /// The graphs of nearly everything, which show only what has an edge.
  graphs,
  /// An index.
  index
};

struct Node {
  std::string name;
  NameForm form = NameForm::full;
  /// Outside the project, such as <vector>.
  bool external = false;
  /// Shown only by a damaged, stale or contradicted file, so that it may not exist.
  bool doubtful = false;
  /// It has no documentation, so that a set built with EXTRACT_ALL=NO may not show it.
  bool undocumented = false;
  /// Its page or a graph of its own could not be read.
  bool unread = false;
  /// Its page's name shows that the project has another file of this base name.
  bool has_namesake = false;
  std::string brief;
  std::string url;
};

/// Interns the names of one domain.
class NodeTable {
public:
  /// The id of the node with that name, which is added if it is new.
  NodeId intern(Node node);
  /// `no_node` when there is none.
  NodeId find(std::string_view name) const;
  NodeId find_external(std::string_view name) const;

  NodeId size() const { return static_cast<NodeId>(m_nodes.size()); }
  const Node& operator[](NodeId id) const { return m_nodes[id]; }
  /// The name and `external` must stay as they are.
  Node& edit(NodeId id) { return m_nodes[id]; }
  auto begin() const { return m_nodes.begin(); }
  auto end() const { return m_nodes.end(); }

private:
  std::vector<Node> m_nodes;
  StringMap<NodeId> m_project_ids;
  StringMap<NodeId> m_external_ids;
};

struct Box {
  NodeId node = no_node;
  Rect rect;
};

/// One of Doxygen's pictures: a view of a relation's graph, which adds only a layout.
struct Drawing {
  GraphKind kind = GraphKind::includes;
  /// `no_node` for a hierarchy, which has none.
  NodeId root = no_node;
  /// Tells apart the graphs of overloads.
  std::string anchor;
  std::vector<Box> boxes;
};

/// The fewest and most system headers that a file includes, where maps draw them with no name.
struct UnnamedCount {
  int least = 0;
  int most = 0;
};

/// A page of prose.
struct ProsePage {
  std::string name;
  std::string title;
  std::optional<std::string> text;
  std::string url;
};

/// What is in evidence about how the set was built, and so about what it would show.
struct Evidence {
  /// The formats read, with the number of files of each.
  std::map<std::string, std::size_t> files_read;
  /// Doxyfile settings that the output betrays.
  std::map<std::string, std::string> options;
  /// The range of Doxygen versions that the maps' format allows; empty with no maps.
  std::string map_generation;
  ApiSource api = ApiSource::none;
  std::array<Listing, all_domains.size()> listing{};
  /// Whether any source of the relation's edges was read.
  std::array<bool, all_relations.size()> covers{};
  /// Whether undocumented files, classes and functions are shown; unset when nothing tells.
  std::optional<bool> extract_all;
  /// Whether undocumented headers and sources are listed for the sake of their source listings.
  bool lists_all_headers = false;
  bool lists_all_sources = false;
  /// No graph that should be there is missing or damaged.
  bool graphs_whole = false;
  /// A graph had to be taken for an include graph, so that its edges may run the other way.
  bool direction_assumed = false;
  /// `--strip-prefix` was applied, so that no build root is to be guessed.
  bool root_given = false;
  bool lists_pages = false;
};

/// Rises when the readers come to make something else of the same files. A stored snapshot keeps
/// its own, so that the difference is not taken for a change.
inline constexpr int current_reading = 2;

/// All that is known of one doc set.
struct Snapshot {
  SetSummary summary;
  int reading = current_reading;
  Evidence evidence;
  std::array<NodeTable, all_domains.size()> tables;
  std::array<RelationGraph, all_relations.size()> graphs;
  std::map<NodeId, UnnamedCount> unnamed_includes;
  std::vector<Drawing> drawings;
  /// Sorted by scope, then name.
  std::vector<Symbol> symbols;
  std::vector<ProsePage> pages;
  std::vector<Diagnostic> diagnostics;

  NodeTable& nodes(Domain domain) { return tables.at(static_cast<std::size_t>(domain)); }
  const NodeTable& nodes(Domain domain) const {
    return tables.at(static_cast<std::size_t>(domain));
  }
  const NodeTable& files() const { return nodes(Domain::file); }
  RelationGraph& graph(Relation relation) { return graphs.at(static_cast<std::size_t>(relation)); }
  const RelationGraph& graph(Relation relation) const {
    return graphs.at(static_cast<std::size_t>(relation));
  }
  Listing listing(Domain domain) const {
    return evidence.listing.at(static_cast<std::size_t>(domain));
  }
  void set_listing(Domain domain, Listing listing) {
    evidence.listing.at(static_cast<std::size_t>(domain)) = listing;
  }
  bool covers(Relation relation) const {
    return evidence.covers.at(static_cast<std::size_t>(relation));
  }
  void set_covers(Relation relation) {
    evidence.covers.at(static_cast<std::size_t>(relation)) = true;
  }

  std::span<const Symbol> members_of(std::string_view scope) const;
  /// All overloads and namesakes.
  std::span<const Symbol> named(std::string_view scope, std::string_view name) const;

  /// What the graph's edges and bounds say. An end that the set lacks is `no_node`.
  Presence edge_presence(Relation relation, Edge edge) const;

  /// Whether the bounds prove that no chain of includes leads from one file to the other, which
  /// is `no_node` where the set lacks it.
  bool rules_out_include_path(NodeId from, NodeId to, bool to_is_external) const;
};

} // namespace doxdiff

#pragma once

#include "cxx/symbol.hpp"
#include "model/account.hpp"
#include "model/capabilities.hpp"
#include "model/document.hpp"
#include "model/enumerations.hpp"
#include "model/provenance.hpp"
#include "model/relation_graph.hpp"
#include "model/sides.hpp"
#include "model/site_map.hpp"
#include "model/source_listing.hpp"
#include "model/written_include.hpp"

#include <map>

namespace doxdiff {

/// Coordinates beyond this are damage, and would overflow sums.
inline constexpr int max_coordinate = 10'000'000;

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

/// A description that is no declaration's.
struct ProsePage {
  /// Snapshot files store the numbers.
  enum class Kind : std::uint8_t { guide, example, group, file };

  std::string name;
  std::string title;
  /// All the words of a guide that an index lists. A snapshot without documents has only these.
  std::optional<std::string> text;
  std::string url;
  Kind kind = Kind::guide;
  /// Null where it could not be read.
  std::shared_ptr<const Document> document;
  /// What it was made from, where the set says.
  std::string file;
  /// An index lists it as a guide.
  bool is_listed_guide = true;
};

/// All that is known of one doc set.
struct Snapshot {
  SetSummary summary;
  Provenance provenance;
  Account account;
  /// This follows from the rest, and is not stored.
  Capabilities capabilities;
  PerDomain<NodeTable> tables;
  PerRelation<RelationGraph> graphs;
  std::map<NodeId, UnnamedCount> unnamed_includes;
  std::vector<Drawing> drawings;
  /// Sorted by scope, then name.
  std::vector<Symbol> symbols;
  /// Of the C and C++ headers, sorted by their paths.
  std::vector<SourceListing> listings;
  /// The directives of the other files of a set that is source, sorted likewise.
  std::vector<SourceListing> outlines;
  // These two follow from the listings and outlines, and are not stored.
  std::map<Edge, WrittenInclude> written_includes;
  /// For each file whose text was read, the lines that a compiler reads in it.
  std::unordered_map<NodeId, std::size_t> compiled_lines;
  std::vector<ProsePage> pages;
  /// A digest of each picture that the descriptions show, by its file, where that was at hand.
  std::map<std::string, std::string> pictures;
  /// The bytes of the smaller ones, for the visual report. A snapshot file leaves them out.
  std::map<std::string, std::string> picture_bytes;
  SiteMap site;
  std::vector<Diagnostic> diagnostics;

  const NodeTable& nodes(Domain domain) const { return tables[domain]; }
  const NodeTable& files() const { return tables[Domain::file]; }
  const RelationGraph& graph(Relation relation) const { return graphs[relation]; }
  Listing listing(Domain domain) const { return tables[domain].listing; }
  bool covers(Relation relation) const { return graphs[relation].is_covered(); }

  std::span<const Symbol> members_of(std::string_view scope) const;
  /// All overloads and namesakes.
  std::span<const Symbol> named(std::string_view scope, std::string_view name) const;

  bool has_text_of(NodeId file) const { return compiled_lines.contains(file); }
  /// Whether the usual configuration takes an include that the set has.
  bool compiles(Edge include) const {
    const WrittenInclude* written = lookup(written_includes, include);
    return written == nullptr || written->is_compiled;
  }
  /// Whether Doxygen shows an include that the set has.
  bool documents(Edge include) const {
    const WrittenInclude* written = lookup(written_includes, include);
    return written == nullptr || written->is_documented;
  }

  /// What the graph's edges and bounds say. An end that the set lacks is `no_node`.
  Presence edge_presence(Relation relation, Edge edge) const {
    return graph(relation).presence_of(edge, nodes(domain_of(relation)));
  }
};

using Sets = Both<const Snapshot*>;

} // namespace doxdiff

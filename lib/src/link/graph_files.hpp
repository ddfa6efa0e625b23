#pragma once

#include "link/catalog.hpp"
#include "link/identities.hpp"
#include "read/page_names.hpp"

namespace doxdiff {

/// One graph, from whichever of its files were worth reading.
struct GraphFile {
  std::string stem;
  /// The file to name in a diagnostic.
  std::string path;
  /// Empty while nothing has told what the graph is.
  std::optional<GraphName> name;
  /// A `.map` file, or a map in a page.
  std::optional<GraphFacts> map;
  /// An SVG or dot file.
  std::optional<GraphFacts> picture;

  bool readable() const { return map || picture; }
  /// The source that says most about edges. The graph must be readable.
  const GraphFacts& facts() const { return picture ? *picture : map.value(); }
};

/// Reads the graphs of the current run: each map, and a picture where the map leaves something
/// open.
std::vector<GraphFile> load_graphs(SiteReader& reader, const SiteFiles& site, Catalog& catalog,
                                   const Identities& identities, Snapshot& snapshot);

/// Works out the kind and root page of the graphs whose file names are counters or hashes.
void identify_graphs(std::vector<GraphFile>& graphs, const Identities& identities);

/// The graphs that contradict the others about what a SHORT_NAMES page is, by their places.
std::vector<std::size_t> find_renumbered_graphs(const std::vector<GraphFile>& graphs);

/// Gives the graphs' boxes their nodes, and adds their drawings and edges to the snapshot.
void link_graphs(const std::vector<GraphFile>& graphs, SiteReader& reader, Identities& identities,
                 Snapshot& snapshot);

} // namespace doxdiff

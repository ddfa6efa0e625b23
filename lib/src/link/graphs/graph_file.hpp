#pragma once

#include "doxygen/page_names.hpp"
#include "read/graph/graph_facts.hpp"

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

/// The graphs of the run that wrote the set.
struct GraphSet {
  std::vector<GraphFile> graphs;
  /// See Provenance.
  std::string map_generation;
  bool direction_assumed = false;
  std::string graphviz;
};

} // namespace doxdiff

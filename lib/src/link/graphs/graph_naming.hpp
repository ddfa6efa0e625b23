#pragma once

#include "link/catalog/identities.hpp"
#include "link/deduce/graph_view.hpp"
#include "link/graphs/graph_file.hpp"
#include "model/snapshot.hpp"

namespace doxdiff {

/// The readable graphs, with a node for each box.
struct NamedGraphs {
  /// The nodes that were known, then those that only graphs show.
  PerDomain<NodeTable> tables;
  PerDomain<std::vector<GraphView>> views;
  std::vector<Drawing> drawings;
  /// The views of calls have a node for each overload; this has the table's node for that.
  std::vector<NodeId> functions;
  /// A graph could not be read, and nothing tells whose it was.
  bool any_lost = false;
  /// A box links to a source listing, as it does for a file that has no page.
  bool links_to_listing = false;
};

/// `function_names` is by "page#anchor". The views point into `graphs`.
NamedGraphs name_graphs(const std::vector<GraphFile>& graphs, Identities identities,
                        const StringMap<std::string>& function_names, ApiSource api);

} // namespace doxdiff

#pragma once

#include "link/graph_files.hpp"
#include "link/graph_view.hpp"

namespace doxdiff {

/// The readable graphs, with a node for each box.
struct NamedGraphs {
  std::array<std::vector<GraphView>, all_domains.size()> views;
  /// The views of calls have a node for each overload; this has the snapshot's node for that.
  std::vector<NodeId> functions;
  /// A graph could not be read, and nothing tells whose it was.
  bool any_lost = false;

  std::vector<GraphView>& of(Domain domain) { return views.at(static_cast<std::size_t>(domain)); }
};

/// Adds the nodes that only graphs show, and each graph's drawing, to the snapshot. The views point
/// into `graphs`.
NamedGraphs name_graphs(const std::vector<GraphFile>& graphs, Identities& identities,
                        Snapshot& snapshot);

} // namespace doxdiff

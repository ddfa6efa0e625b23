#pragma once

#include "link/deduce/edge_pool.hpp"
#include "link/deduce/graph_view.hpp"
#include "model/snapshot.hpp"

namespace doxdiff {

/// What the graphs of a relation that is drawn depth first from a root prove together.
struct Deduction {
  EdgePool pool;
  std::map<NodeId, UnnamedCount> unnamed;
  /// The views that no set of edges fits, and whose edges were therefore left out.
  std::vector<const GraphView*> contradicted;
  std::optional<std::size_t> node_limit;
  bool depth_limit = false;
  /// Most linked nodes have a graph of their own.
  bool complete = false;
};

Direction direction_of(const GraphView& view);

/// `external` has an entry for each node. What `stated` proves of a node with an exact bound is
/// taken as given.
Deduction deduce_edges(const std::vector<GraphView>& views, const std::vector<bool>& external,
                       const RelationGraph& stated);

} // namespace doxdiff

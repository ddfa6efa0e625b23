#pragma once

#include "link/deduce/graph_view.hpp"
#include "model/relation_graph.hpp"

namespace doxdiff {

/// What call and caller graphs prove. The views' nodes are single overloads; `functions` has the
/// table's node for each.
RelationGraph link_call_graphs(const std::vector<GraphView>& views,
                               const std::vector<NodeId>& functions);

} // namespace doxdiff

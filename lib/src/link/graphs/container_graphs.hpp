#pragma once

#include "link/deduce/graph_view.hpp"
#include "model/relation_graph.hpp"

namespace doxdiff {

/// What directory graphs prove.
RelationGraph link_directory_graphs(const std::vector<GraphView>& views,
                                    const NodeTable& directories);

/// The stated edges between groups, with what the groups' pictures add.
RelationGraph link_group_graphs(const std::vector<GraphView>& views, RelationGraph stated);

} // namespace doxdiff

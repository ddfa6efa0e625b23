#pragma once

#include "diff/graph/edge_diff.hpp"

namespace doxdiff {

/// Between matches.
using MergedEdges = std::vector<MergedGraph::Edge>;

/// Both sides' edges. What is not a confirmed change counts as being on both, so that no
/// difference in reach comes from a gap in knowledge.
MergedEdges merge_edges(const Sets& sets, Relation relation, const Alignment& aligned,
                        const EdgeDiff& changed);

/// The same of includes, in full.
Both<IncludeGraph> include_graphs_of(const Sets& sets, const Roster& files,
                                     const EdgeDiff& changed);

/// Of those, the ones that the usual configuration takes.
MergedEdges compiled_edges(const Both<IncludeGraph>& graphs);

std::vector<Edge> edges_on(Side side, const MergedEdges& merged);

/// The graph as the result gives it: without the nodes that have no name.
MergedGraph named_graph(const Roster& nodes, const MergedEdges& merged);

} // namespace doxdiff

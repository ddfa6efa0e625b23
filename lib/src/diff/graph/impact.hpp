#pragma once

#include "diff/graph/merged_graph.hpp"

namespace doxdiff {

/// Gives each confirmed edge the nodes that gain or lose reach of its target through it.
EdgeDiff with_impact(EdgeDiff edges, const MergedEdges& merged, const Roster& nodes);

} // namespace doxdiff

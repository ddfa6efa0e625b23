#pragma once

#include "diff/graph/edge_diff.hpp"
#include "structure/costs.hpp"

namespace doxdiff {

/// Finds the includes that public headers dropped, and for which no other path is left. `costs` are
/// those of each match.
EdgeDiff with_dropped_includes(EdgeDiff edges, const Snapshot& new_set, const Roster& files,
                               const Both<std::vector<Cost>>& costs);

} // namespace doxdiff

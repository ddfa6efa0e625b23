#pragma once

#include "diff/graph/edge_diff.hpp"

namespace doxdiff {

/// What the changed edges of one relation do to the rest of its graph.
struct Impact {
  /// Each confirmed edge has what it affects, and an include the findings that follow from that.
  EdgeDiff edges;
  MergedGraph graph;
  // Of includes only.
  std::vector<ReachChange> reach;
  std::vector<CycleChange> cycles;
};

Impact assess_impact(const Sets& sets, Relation relation, const Roster& nodes, EdgeDiff edges);

} // namespace doxdiff

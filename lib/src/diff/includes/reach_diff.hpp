#pragma once

#include "diff/graph/edge_diff.hpp"
#include "structure/costs.hpp"

namespace doxdiff {

/// A header names no more causes than this, as all of them could be a square of the input.
inline constexpr std::size_t most_reach_causes = 32;

struct ReachDiff {
  /// Each with what it costs the public headers, and a dropped one with the headers that go with
  /// it.
  EdgeDiff edges;
  /// Of each match.
  Both<std::vector<Cost>> costs;
  /// The largest difference first.
  std::vector<ReachChange> changes;
};

/// Lays each header's change of reach to the first changed include on each chain to what it gained
/// or lost. The edges must have their impact.
ReachDiff diff_reach(const Both<IncludeGraph>& graphs, const Roster& files, EdgeDiff edges);

} // namespace doxdiff

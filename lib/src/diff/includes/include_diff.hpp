#pragma once

#include "diff/graph/edge_diff.hpp"

namespace doxdiff {

/// What the changed includes do to the rest of the graph.
struct IncludeDiff {
  /// Each confirmed one has what it affects and costs, and the findings that follow from that.
  EdgeDiff edges;
  Both<IncludeGraph> graphs;
  MergedGraph merged;
  std::vector<ReachChange> reach;
  std::vector<CycleChange> cycles;
  std::vector<FolderChange> folders;
  MergedGraph folder_graph;
};

/// `has_public_paths` says that the user has named the public headers.
IncludeDiff diff_includes(const Sets& sets, const Roster& files, EdgeDiff edges,
                          bool has_public_paths);

} // namespace doxdiff

#pragma once

#include "diff/graph/edge_diff.hpp"

namespace doxdiff {

struct FolderDiff {
  /// With a finding on an include of each new cycle of folders.
  EdgeDiff edges;
  std::vector<FolderChange> changes;
  MergedGraph graph;
};

/// The dependencies between folders that one side has, and the other is known to lack.
FolderDiff diff_folders(const Both<IncludeGraph>& graphs, const Sets& sets, const Roster& files,
                        EdgeDiff edges);

} // namespace doxdiff

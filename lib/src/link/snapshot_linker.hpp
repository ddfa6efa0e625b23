#pragma once

#include "link/graphs/graph_file.hpp"
#include "link/stated/stated_facts.hpp"

namespace doxdiff {

/// Makes one Snapshot of what a set states and what its graphs prove. Its diagnostics are those of
/// this step alone.
Snapshot link_snapshot(StatedFacts stated, const GraphSet& drawn);

} // namespace doxdiff

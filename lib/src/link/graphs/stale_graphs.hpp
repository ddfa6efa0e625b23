#pragma once

#include "link/graphs/graph_list.hpp"
#include "link/stated/stated_facts.hpp"

namespace doxdiff {

// Each `find_` says, for each graph, whether it is left from an earlier run.

/// No page shows it, or its root's page is not in the index.
std::vector<bool> find_unlisted_graphs(const std::vector<GraphFile>& graphs,
                                       const ShownGraphs& shown, const StatedFacts& stated);

/// One run writes one format of map, and the newer Doxygen is taken to have run last.
std::vector<bool> find_maps_of_older_format(const std::vector<GraphFile>& graphs);

/// When a namesake renames a file's page, the graphs under the old name stay. Fewer link to that.
std::vector<bool> find_graphs_of_renamed_pages(const std::vector<GraphFile>& graphs);

/// The range of Doxygen versions that write the newest format among the maps; empty with none.
std::string map_generation_of(const std::vector<GraphFile>& graphs);

} // namespace doxdiff

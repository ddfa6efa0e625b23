#pragma once

#include "link/catalog/identities.hpp"
#include "link/graphs/graph_file.hpp"

namespace doxdiff {

/// Works out the kind and root page of the graphs whose file names are counters or hashes.
std::vector<GraphFile> identify_graphs(std::vector<GraphFile> graphs, const Identities& identities);

/// For each graph, whether the others outvote it on what a SHORT_NAMES page is.
std::vector<bool> find_renumbered_graphs(const std::vector<GraphFile>& graphs);

} // namespace doxdiff

#pragma once

#include "link/catalog/catalog.hpp"
#include "link/catalog/identities.hpp"
#include "link/graphs/graph_file.hpp"

namespace doxdiff {

/// Which pictures the pages that were read show.
struct ShownGraphs {
  StringSet pages;
  StringSet stems;
};

ShownGraphs shown_graphs(const GraphsByPage& page_graphs);

/// A graph for each file, given as its path by its stem, and for each map in a page; sorted by
/// stem.
std::vector<GraphFile> list_graphs(const std::map<std::string, std::string>& files,
                                   GraphsByPage&& page_graphs, const Identities& identities);

/// Throws Error for a map that has lost boxes, which would read as proof that they are absent.
void check_numbering(const GraphFacts& map, const std::optional<GraphName>& name);

} // namespace doxdiff

#pragma once

#include "link/graphs/graph_file.hpp"
#include "link/stated/stated_facts.hpp"
#include "load/site_files.hpp"
#include "load/site_reader.hpp"

namespace doxdiff {

/// Reads the graphs of the current run: each map, and a picture where the map and the stated facts
/// leave something open.
GraphSet load_graphs(SiteReader& reader, const SiteFiles& site, GraphsByPage page_graphs,
                     const StatedFacts& stated);

} // namespace doxdiff

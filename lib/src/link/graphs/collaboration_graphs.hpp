#pragma once

#include "link/graphs/inheritance_graphs.hpp"
#include "model/provenance.hpp"

namespace doxdiff {

/// The stated uses of one class by another, with what collaboration graphs add.
RelationGraph link_collaboration_graphs(const std::vector<GraphView>& views, RelationGraph stated,
                                        const ClassFacts& classes, ApiSource api);

} // namespace doxdiff

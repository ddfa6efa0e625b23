#pragma once

#include "diff/graph/edge_diff.hpp"

#include <doxdiff/options.hpp>

namespace doxdiff {

/// The boxes that moved in the drawings that both sides have.
Layouts diff_layouts(const Sets& sets, const PerDomain<Roster>& nodes,
                     const PerRelation<EdgeDiff>& edges, const CompareOptions& options);

} // namespace doxdiff

#pragma once

#include "model/comparison.hpp"
#include "model/snapshot.hpp"

namespace doxdiff {

/// Names the feature of the changes that came or went together: those that share a name which the
/// other side never uses, and those of a new group. A header's declarations and edges go with it.
Comparison with_features(Comparison comparison, const Sets& sets);

} // namespace doxdiff

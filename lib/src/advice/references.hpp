#pragma once

#include "model/comparison.hpp"
#include "model/snapshot.hpp"

namespace doxdiff {

/// Gives each public declaration's difference its `references`, by which release notes rank.
Comparison with_references(Comparison comparison, const Sets& sets);

} // namespace doxdiff

#pragma once

#include "model/comparison.hpp"
#include "model/snapshot.hpp"

#include <doxdiff/compare.hpp>

namespace doxdiff {

/// Aligns two snapshots, finds what differs, and judges what of that is proven.
/// Throws UnmatchedPublicPath.
Comparison diff_snapshots(const Sets& sets, const CompareOptions& options);

} // namespace doxdiff

#pragma once

#include "diff/api/symbol_diff.hpp"
#include "model/comparison.hpp"

#include <doxdiff/options.hpp>

namespace doxdiff {

/// What differs between two sets, with no verdict on it yet.
struct Diff {
  /// Without the differences in declarations.
  Comparison comparison;
  /// What `symbols` points into.
  std::unique_ptr<const Roster> files;
  /// It has no indexes unless both sides have declarations.
  SymbolDiff symbols;
};

/// Aligns two snapshots, finds what differs, and judges what of that is proven.
/// Throws UnmatchedPublicPath.
Diff diff_snapshots(const Sets& sets, const CompareOptions& options);

} // namespace doxdiff

#pragma once

#include "diff/api/symbol_diff.hpp"
#include "diff/graph/layout_diff.hpp"
#include "model/comparison.hpp"

#include <doxdiff/options.hpp>

namespace doxdiff {

/// What each thing of one set is in the other. Nothing changes it once it is made, so that stages
/// can share it across threads.
struct Pairing {
  ProseDiffer prose;
  PerDomain<Roster> nodes;
  /// Without its differences. It has no indexes unless both sides have declarations.
  SymbolDiff symbols;
  std::optional<LayoutDiffer> layouts;
};

/// What differs between two sets, with no verdict on it yet.
struct Diff {
  /// Without the differences in declarations. The layouts, the site and the coverage are left
  /// empty too; they follow from the pairing alone.
  Comparison comparison;
  /// These point into the pairing.
  std::vector<SymbolDifference> of_symbols;
  std::shared_ptr<const Pairing> pairing;
};

/// Aligns two snapshots, finds what differs, and judges what of that is proven.
/// Throws UnmatchedPublicPath.
Diff diff_snapshots(const Sets& sets, const CompareOptions& options);

} // namespace doxdiff

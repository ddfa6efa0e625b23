#pragma once

#include "diff/api/symbol_difference.hpp"

namespace doxdiff {

/// The verdict on a difference in a declaration, and what its uses show beyond its own findings.
struct Judgement {
  Verdict verdict;
  /// A use that fails, though no rule on the declaration says so.
  std::optional<Finding> lost_use;
  /// Users may reach an internal declaration through a public one.
  Exposure exposure = Exposure::none;
  bool is_public = false;
};

struct Judgements {
  /// One for each difference.
  std::vector<Judgement> of_differences;
  /// The breaks of classes as a whole that no one difference causes.
  std::vector<Difference> of_classes;
};

/// Decides which differences break ordinary use, and gives each break its witness.
Judgements judge_uses(const std::vector<SymbolDifference>& differences, const ApiIndexes& indexes);

} // namespace doxdiff

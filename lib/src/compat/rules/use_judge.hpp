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
  /// The old class through which users reach it; null for what is no member.
  const Symbol* route = nullptr;
  /// The old overloads that stay, and whose calls it may take.
  std::vector<const Symbol*> rivals;
};

struct Judgements {
  /// One for each difference.
  std::vector<Judgement> of_differences;
  /// The breaks of classes as a whole that no one difference causes.
  std::vector<Difference> of_classes;
  /// For each old public class, the places of the differences that shape it.
  std::map<std::string, std::vector<std::size_t>> shaping;
};

/// Whether it is more than a change of text, deprecation or place.
bool is_structural(const Difference& difference);
bool is_in_renamed_class(const SymbolDifference& entry);

/// Decides which differences break ordinary use, and gives each break its witness.
Judgements judge_uses(const std::vector<SymbolDifference>& differences, const ApiIndexes& indexes);

} // namespace doxdiff

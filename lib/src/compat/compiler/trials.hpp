#pragma once

#include "compat/compiler/batches.hpp"
#include "compat/rules/use_judge.hpp"

namespace doxdiff {

struct Use {
  Question question;
  /// Unless it compiles against the old headers, the others do not show that the change holds.
  bool is_needed = false;
  /// What the difference gains where it fails.
  std::optional<Finding> finding;
  /// The error must have one of these words, as it might else come from another change.
  std::vector<std::string> signs;
  /// It always fails, and the error has the sizes and offsets of a class.
  bool measures = false;
};

/// The uses that settle one difference.
struct Trial {
  /// Its place among the comparison's differences; unset for a class as a whole.
  std::optional<std::size_t> place;
  std::vector<Use> uses;
  /// Whether to pass on both sides shows that it holds.
  bool can_clear = false;
  /// Whether a new header that fails by itself is the break.
  bool may_fail_whole = false;

  // For a class as a whole.
  SymbolPair types{};
  /// The places of the differences that shape it, and of those among them that are of its fields.
  std::vector<std::size_t> shaping;
  std::vector<std::size_t> of_fields;
  /// Those that are of a constructor which neither copies nor moves.
  std::vector<std::size_t> of_constructors;
};

/// `differences` are judged. Those from `first` on are of `entries`, in order.
std::vector<Trial> plan_trials(const std::vector<Difference>& differences, std::size_t first,
                               const std::vector<SymbolDifference>& entries,
                               const Judgements& judgements, const ApiIndexes& indexes);

} // namespace doxdiff

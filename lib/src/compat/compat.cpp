#include "compat/compat.hpp"

#include "compat/rules/header_judge.hpp"
#include "compat/rules/use_judge.hpp"

namespace doxdiff {
namespace {

Difference judged(Difference difference, Judgement judgement) {
  if (judgement.lost_use) {
    difference.grounds.findings.push_back(std::move(*judgement.lost_use));
  }
  difference.grounds.verdict = std::move(judgement.verdict);
  difference.grounds.exposure = judgement.exposure;
  difference.is_public = judgement.is_public;
  return difference;
}

} // namespace

Comparison with_verdicts(Diff diff) {
  std::vector<Difference>& differences = diff.comparison.differences;
  const ApiIndexes* indexes = diff.symbols.indexes.get();
  const HeaderJudge headers(indexes);
  for (Difference& difference : differences) {
    difference.grounds.verdict = headers.judge(difference);
  }
  if (indexes != nullptr) {
    std::vector<SymbolDifference>& entries = diff.symbols.differences;
    Judgements judgements = judge_uses(entries, *indexes);
    for (std::size_t i = 0; i < entries.size(); ++i) {
      differences.push_back(
          judged(std::move(entries[i].difference), std::move(judgements.of_differences[i])));
    }
    append(differences, std::move(judgements.of_classes));
  }
  return std::move(diff.comparison);
}

} // namespace doxdiff

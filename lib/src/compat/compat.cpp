#include "compat/compat.hpp"

#include "compat/rules/binary_interface.hpp"
#include "compat/rules/header_judge.hpp"
#include "compat/rules/refused_headers.hpp"
#include "compat/rules/text_uses.hpp"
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

Comparison with_verdicts(Diff diff, const Sets& sets,
                         const std::optional<Verification>& verification) {
  std::vector<Difference>& differences = diff.comparison.differences;
  const ApiIndexes* indexes = diff.pairing->symbols.indexes.get();
  const HeaderJudge headers(indexes);
  for (Difference& difference : differences) {
    difference.grounds.verdict = headers.judge(difference);
  }
  std::vector<Trial> trials;
  if (indexes != nullptr) {
    std::vector<SymbolDifference>& entries = diff.of_symbols;
    Judgements judgements = with_binary_interface(
        with_captured_names(judge_uses(entries, *indexes), entries, *indexes), entries, *indexes);
    const std::size_t first = differences.size();
    for (std::size_t i = 0; i < entries.size(); ++i) {
      // The trials are planned from the entries too.
      Difference difference =
          verification ? entries[i].difference : std::move(entries[i].difference);
      differences.push_back(judged(std::move(difference), judgements.of_differences[i]));
    }
    append(differences, std::move(judgements.of_classes));
    append(differences, lost_guides_and_directives(*indexes));
    append(differences, refused_headers(*indexes));
    if (verification) {
      trials = plan_trials(differences, first, entries, judgements, *indexes);
    }
  }
  return verification ? with_compiler_verdicts(std::move(diff.comparison), trials, sets, indexes,
                                               *verification)
                      : std::move(diff.comparison);
}

} // namespace doxdiff

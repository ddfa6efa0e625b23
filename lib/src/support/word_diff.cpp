#include "support/word_diff.hpp"

#include "support/text.hpp"

#include <dtl/dtl.hpp>

#include <algorithm>
#include <span>
#include <utility>

namespace doxdiff {
namespace {

using Words = std::span<const std::string_view>;

void append_run(std::vector<WordRun>& runs, WordRun::Type type, Words words) {
  if (words.empty()) {
    return;
  }
  if (runs.empty() || runs.back().type != type) {
    runs.push_back({type, join(words, " ")});
  } else {
    runs.back().text += " " + join(words, " ");
  }
}

/// Between two kept runs, all that is removed comes before all that is added.
void diff_middle(std::vector<WordRun>& runs, Words before, Words after) {
  // Texts with little in common take time by the product of their lengths.
  constexpr std::size_t most_pairs = 4'000'000;
  std::size_t old_done = 0;
  std::size_t new_done = 0;
  if (!before.empty() && !after.empty() && (before.size() + 1) * (after.size() + 1) <= most_pairs) {
    using List = std::vector<std::string_view>;
    dtl::Diff<std::string_view, List> diff(List(before.begin(), before.end()),
                                           List(after.begin(), after.end()));
    diff.compose();
    std::size_t removed = 0;
    std::size_t added = 0;
    for (const auto& step : diff.getSes().getSequence()) {
      removed += step.second.type == dtl::SES_DELETE ? 1 : 0;
      added += step.second.type == dtl::SES_ADD ? 1 : 0;
      if (step.second.type == dtl::SES_COMMON) {
        append_run(runs, WordRun::Type::removed, before.subspan(old_done, removed));
        append_run(runs, WordRun::Type::added, after.subspan(new_done, added));
        append_run(runs, WordRun::Type::kept, Words(&step.first, 1));
        old_done += std::exchange(removed, 0) + 1;
        new_done += std::exchange(added, 0) + 1;
      }
    }
  }
  append_run(runs, WordRun::Type::removed, before.subspan(old_done));
  append_run(runs, WordRun::Type::added, after.subspan(new_done));
}

} // namespace

std::vector<WordRun> diff_words(std::string_view old_text, std::string_view new_text) {
  const std::vector<std::string_view> old_words = split(old_text, ' ');
  const std::vector<std::string_view> new_words = split(new_text, ' ');
  const auto head = static_cast<std::size_t>(
      std::mismatch(old_words.begin(), old_words.end(), new_words.begin(), new_words.end()).first -
      old_words.begin());
  const Words before = Words(old_words).subspan(head);
  const Words after = Words(new_words).subspan(head);
  const auto tail = static_cast<std::size_t>(
      std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first -
      before.rbegin());
  std::vector<WordRun> runs;
  append_run(runs, WordRun::Type::kept, Words(old_words).first(head));
  diff_middle(runs, before.first(before.size() - tail), after.first(after.size() - tail));
  append_run(runs, WordRun::Type::kept, before.last(tail));
  return runs;
}

} // namespace doxdiff

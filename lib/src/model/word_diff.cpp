#include "model/word_diff.hpp"

#include "support/sequence_diff.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <span>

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
  walk_alignment(
      before, after,
      [&](Kept start, Kept size) {
        append_run(runs, WordRun::Type::removed, before.subspan(start.before, size.before));
        append_run(runs, WordRun::Type::added, after.subspan(start.after, size.after));
      },
      [&](Kept kept) { append_run(runs, WordRun::Type::kept, before.subspan(kept.before, 1)); });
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

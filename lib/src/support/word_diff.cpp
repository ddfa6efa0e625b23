#include "support/word_diff.hpp"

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

/// The longest common subsequence. Past a few million cells the middle is given as replaced.
void diff_middle(std::vector<WordRun>& runs, Words before, Words after) {
  constexpr std::size_t most_cells = 4'000'000;
  const std::size_t width = after.size() + 1;
  std::size_t i = 0;
  std::size_t j = 0;
  if ((before.size() + 1) * width <= most_cells) {
    std::vector<std::uint16_t> common((before.size() + 1) * width);
    for (std::size_t a = before.size(); a-- > 0;) {
      for (std::size_t b = after.size(); b-- > 0;) {
        common[a * width + b] =
            before[a] == after[b]
                ? static_cast<std::uint16_t>(common[(a + 1) * width + b + 1] + 1)
                : std::max(common[(a + 1) * width + b], common[a * width + b + 1]);
      }
    }
    while (i < before.size() && j < after.size()) {
      if (before[i] == after[j]) {
        append_run(runs, WordRun::Type::kept, before.subspan(i++, 1));
        ++j;
      } else if (common[(i + 1) * width + j] >= common[i * width + j + 1]) {
        append_run(runs, WordRun::Type::removed, before.subspan(i++, 1));
      } else {
        append_run(runs, WordRun::Type::added, after.subspan(j++, 1));
      }
    }
  }
  append_run(runs, WordRun::Type::removed, before.subspan(i));
  append_run(runs, WordRun::Type::added, after.subspan(j));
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

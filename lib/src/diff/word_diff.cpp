#include "diff/word_diff.hpp"

#include "support/containers.hpp"
#include "support/text.hpp"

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

/// "12:30:05" or "2024-01-31".
bool is_clock_or_date(std::string_view word) {
  std::string shape;
  for (const char c : word) {
    shape += is_digit(c) ? '0' : c;
  }
  return contains(shape, "00:00:00") || contains(shape, "0000-00-00");
}

std::string without_stamps(std::string_view text, std::string_view version) {
  const auto is_day = [](std::string_view word) {
    return is_one_of(word, {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"});
  };
  const std::vector<std::string_view> words = split(text, ' ');
  std::string result;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::size_t at = version.size() < 3 ? std::string_view::npos : words[i].find(version);
    if (is_day(words[i]) && i + 3 < words.size() && parse_int(words[i + 2])) {
      i += 3; // Doxygen's own "Fri Dec 25 2026".
    } else if (at != std::string_view::npos) {
      result.append(words[i].substr(0, at)).append(words[i].substr(at + version.size()));
    } else if (!is_clock_or_date(words[i])) {
      result += words[i];
    }
  }
  return result;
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

bool same_prose(std::string_view old_text, std::string_view old_version, std::string_view new_text,
                std::string_view new_version) {
  return old_text == new_text ||
         without_stamps(old_text, old_version) == without_stamps(new_text, new_version) ||
         without_stamps(old_text, {}) == without_stamps(new_text, {});
}

std::string letters_of(std::string_view text) {
  std::string letters;
  std::copy_if(text.begin(), text.end(), std::back_inserter(letters),
               [](char c) { return is_ascii(c) && is_word(c); });
  return letters;
}

} // namespace doxdiff

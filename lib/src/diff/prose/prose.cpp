#include "diff/prose/prose.hpp"

#include "diff/evidence/coverage.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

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

bool same_prose(std::string_view old_text, std::string_view old_version, std::string_view new_text,
                std::string_view new_version) {
  return old_text == new_text ||
         without_stamps(old_text, old_version) == without_stamps(new_text, new_version) ||
         without_stamps(old_text, {}) == without_stamps(new_text, {});
}

bool prose_differs(const Sets& sets, const std::optional<std::string>& old_text,
                   const std::optional<std::string>& new_text) {
  return old_text && new_text && share_notation(sets) &&
         !same_prose(*old_text, sets.old_->summary.version, *new_text, sets.new_->summary.version);
}

std::string letters_of(std::string_view text) {
  std::string letters;
  std::copy_if(text.begin(), text.end(), std::back_inserter(letters),
               [](char c) { return is_ascii(c) && is_word(c); });
  return letters;
}

} // namespace doxdiff

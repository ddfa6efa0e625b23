#include "diff/comparable/prose.hpp"

#include "diff/comparable/coverage.hpp"
#include "support/encoding.hpp"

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
  if (old_text == new_text) {
    return true;
  }
  // A stored text may hold a reference, such as "&alpha;", that the other side has resolved.
  const std::string before = clean_text(unescaped(old_text));
  const std::string after = clean_text(unescaped(new_text));
  return may_be_same_text(without_stamps(before, old_version),
                          without_stamps(after, new_version)) ||
         may_be_same_text(without_stamps(before, {}), without_stamps(after, {}));
}

bool prose_differs(const Sets& sets, const std::optional<std::string>& old_text,
                   const std::optional<std::string>& new_text) {
  return old_text && new_text && share_notation(sets) &&
         !same_prose(*old_text, sets.old_->summary.version, *new_text, sets.new_->summary.version);
}

std::string letters_of(std::string_view text) {
  std::string letters = unescaped(text);
  std::erase_if(letters, [](char c) { return !is_ascii(c) || !is_word(c); });
  return letters;
}

} // namespace doxdiff

#include "diff/api/name_words.hpp"

#include "support/containers.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

std::vector<std::string> words_in(std::string_view name) {
  std::vector<std::string> words;
  for (std::size_t i = 0; i < name.size(); ++i) {
    if (is_letter(name[i]) &&
        (i == 0 || !is_letter(name[i - 1]) || (is_upper(name[i]) && is_lower(name[i - 1])))) {
      words.emplace_back();
    }
    if (is_letter(name[i])) {
      words.back() += to_lower(name[i]);
    }
  }
  return words;
}

} // namespace

bool names_version(std::string_view name) {
  const std::vector<std::string> words = words_in(name);
  const auto says_version = [](const std::string& word) {
    return word.ends_with("version") && word != "conversion" && word != "inversion";
  };
  const auto says_limit = [](const std::string& word) {
    return is_one_of(word, {"max", "min", "size", "len", "length", "limit", "count", "offset",
                            "mask", "shift", "bits", "default", "error", "err"});
  };
  const bool is_part =
      !words.empty() && is_one_of(words.back(), {"major", "minor", "patch", "micro", "patchlevel",
                                                 "revision", "ver", "release"});
  return (is_part || any_of(words, says_version) || has(words, "ver")) &&
         !any_of(words, says_limit);
}

bool names_count(std::string_view name) {
  return any_of(words_in(name), [](const std::string& word) {
    return is_one_of(
        word, {"count", "num", "number", "nb", "max", "last", "size", "end", "total", "sentinel"});
  });
}

} // namespace doxdiff

#include "cxx/name_words.hpp"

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

std::vector<std::string_view> name_parts(std::string_view name) {
  constexpr std::size_t usual_most = 8;
  std::vector<std::string_view> parts;
  parts.reserve(usual_most);
  std::size_t start = 0;
  for (std::size_t i = 0; i <= name.size(); ++i) {
    const bool is_gap = i == name.size() || name[i] == '_' || !is_word(name[i]);
    const bool starts_word =
        !is_gap && i > start && is_upper(name[i]) &&
        (!is_upper(name[i - 1]) || (i + 1 < name.size() && is_lower(name[i + 1])));
    if (is_gap || starts_word) {
      if (i > start) {
        parts.push_back(name.substr(start, i - start));
      }
      start = is_gap ? i + 1 : i;
    }
  }
  return parts;
}

std::string letters_of_name(std::string_view name) {
  std::string letters = lower_case(name);
  std::erase(letters, '_');
  return letters;
}

bool names_version(std::string_view name) {
  const std::vector<std::string> words = words_in(name);
  const auto says_version = [](const std::string& word) {
    return word.ends_with("version") && word != "conversion" && word != "inversion";
  };
  const auto says_limit = [](const std::string& word) {
    return is_one_of(word,
                     {"max",  "min",   "size", "len",     "length", "limit", "count",    "offset",
                      "mask", "shift", "bits", "default", "error",  "err",   "protocol", "proto",
                      "tls",  "ssl",   "http", "ip",      "wire",   "format"});
  };
  if (words.size() >= 2 && is_one_of(words.back(), {"maj", "min", "rev", "pat"}) &&
      (words.end()[-2] == "ver" || says_version(words.end()[-2]))) {
    return true;
  }
  const bool is_part =
      !words.empty() && is_one_of(words.back(), {"major", "minor", "patch", "micro", "patchlevel",
                                                 "revision", "ver", "release"});
  return (is_part || any_of(words, says_version) || has(words, "ver") || has(words, "vernum")) &&
         !any_of(words, says_limit);
}

bool names_count(std::string_view name) {
  return any_of(words_in(name), [](const std::string& word) {
    return is_one_of(word, {"count", "num", "number", "nb", "max", "last", "lastentry", "lastone",
                            "lastcode", "size", "end", "total", "sentinel"});
  });
}

bool is_internal_name(std::string_view name) {
  return any_of(split(name.substr(0, name.find('<')), ':'), [](std::string_view part) {
    return is_one_of(part, {"detail", "details", "internal", "impl", "__detail", "__internal",
                            "Detail", "Internal"}) ||
           part.ends_with("_internal") || part.ends_with("_detail");
  });
}

} // namespace doxdiff

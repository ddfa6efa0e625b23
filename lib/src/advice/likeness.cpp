#include "advice/likeness.hpp"

#include "cxx/name_words.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// "loop", "loops" and "looping" share one, as do "move" and "moved".
std::string stem_of(std::string_view word) {
  constexpr std::size_t shortest = 3;
  std::string stem = lower_case(word);
  if (is_one_of(stem, {"is", "has", "gets"})) {
    return "get";
  }
  for (const std::string_view ending : {"ing", "ed", "s", "e"}) {
    if (stem.ends_with(ending) && stem.size() >= shortest + ending.size()) {
      stem.erase(stem.size() - ending.size());
    }
  }
  return stem;
}

} // namespace

std::vector<std::string> stems_of(std::string_view name) {
  return transformed(name_parts(name), stem_of);
}

std::vector<std::string> topics_of(const Symbol& symbol) {
  std::vector<std::string> topics = stems_of(brief_of(symbol));
  std::erase_if(topics, [](const std::string& word) {
    return is_one_of(word, {"a", "an", "the", "of", "to", "in", "on", "or", "and", "for", "thi",
                            "it", "its", "from", "with", "by"});
  });
  sort_unique(topics);
  return topics;
}

bool is_accessor(std::string_view stem) {
  return is_one_of(stem, {"get", "set", "m"});
}

double overlap(const std::vector<std::string>& a, const std::vector<std::string>& b) {
  std::vector<std::string> shared;
  std::set_intersection(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(shared));
  return shared.empty() ? 0
                        : static_cast<double>(shared.size()) /
                              static_cast<double>(std::max(a.size(), b.size()));
}

} // namespace doxdiff

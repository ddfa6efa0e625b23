#include "advice/vocabulary.hpp"

#include "cxx/name_words.hpp"
#include "cxx/names.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// No feature's name is longer.
constexpr std::size_t most_words = 6;

} // namespace

Vocabulary::Vocabulary(const Snapshot& set) {
  for (const Node& file : set.files()) {
    m_names.push_back(without_extension(base_name(file.name)));
  }
  for (const Node& type : set.nodes(Domain::type)) {
    m_names.push_back(split_scope(without_arguments(type.name)).second);
  }
  for (const Symbol& symbol : set.symbols) {
    m_names.emplace_back(symbol.name);
    for (const Symbol& value : symbol.enumerators) {
      m_names.emplace_back(value.name);
    }
  }
  std::unordered_set<std::string_view> seen(m_names.size());
  std::erase_if(m_names, [&](std::string_view name) { return !seen.insert(name).second; });
  struct Uses {
    std::size_t anywhere = 0;
    std::size_t at_start = 0;
  };
  StringMap<Uses> words;
  for (const std::string_view name : m_names) {
    for (const std::string_view part : name_parts(name)) {
      Uses& uses = words[lower_case(part)];
      ++uses.anywhere;
      uses.at_start += part.data() == name.data() ? 1 : 0;
    }
  }
  constexpr std::size_t fewest = 5;
  for (const auto& [word, uses] : words) {
    if (uses.anywhere >= fewest && 15 * uses.anywhere > m_names.size()) {
      m_common.insert(word);
    }
    if (uses.anywhere >= fewest && 3 * uses.at_start > m_names.size()) {
      m_prefixes.push_back(word);
    }
  }
  std::sort(m_prefixes.rbegin(), m_prefixes.rend());
}

bool Vocabulary::is_common(std::string_view word) const {
  const std::string lower = lower_case(word);
  return m_common.contains(lower) ||
         is_one_of(lower, {"get", "set", "is", "has", "m", "k", "t", "to", "from", "with", "by"});
}

std::vector<std::string_view> Vocabulary::parts_of(std::string_view name) const {
  for (const std::string& prefix : m_prefixes) {
    if (equal_ignoring_case(name.substr(0, prefix.size()), prefix)) {
      return name_parts(name.substr(prefix.size()));
    }
  }
  return name_parts(name);
}

std::vector<Phrase> Vocabulary::phrases_in(std::string_view name) const {
  const std::vector<std::string_view> parts = parts_of(name);
  std::vector<Phrase> phrases;
  for (std::size_t first = 0; first < parts.size(); ++first) {
    std::string key;
    for (std::size_t last = first;
         last < std::min(parts.size(), first + most_words) && !is_common(parts[first]); ++last) {
      key += (key.empty() ? "" : " ") + lower_case(parts[last]);
      if (!is_common(parts[last])) {
        phrases.push_back({key,
                           {parts[first].data(), parts[last].data() + parts[last].size()},
                           last + 1 - first});
      }
    }
  }
  return phrases;
}

StringMap<std::size_t> Vocabulary::count(const StringSet& keys) const {
  StringMap<std::size_t> counts;
  for (const std::string_view name : m_names) {
    const std::vector<std::string_view> parts = parts_of(name);
    for (std::size_t first = 0; first < parts.size(); ++first) {
      // What starts a wanted phrase is one itself.
      std::string key = lower_case(parts[first]);
      for (std::size_t next = first + 1;
           keys.contains(key) || (next > first + 1 && is_common(parts[next - 1])); ++next) {
        ++counts[key];
        if (next == parts.size()) {
          break;
        }
        key += " " + lower_case(parts[next]);
      }
    }
  }
  return counts;
}

} // namespace doxdiff

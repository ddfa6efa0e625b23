#include "digest/features.hpp"

#include "model/change.hpp"
#include "support/containers.hpp"

#include <map>

namespace doxdiff {

Features group_features(const ChangeSet& news) {
  using Key = std::pair<std::string_view, ChangeType>;
  std::map<Key, const Change*> headers;
  for (const Change& change : news.changes) {
    if (change.kind == "header" && change.change != ChangeType::renamed) {
      headers[{change.name, change.change}] = &change;
    }
  }
  const auto feature_of = [&](const Change& change) -> std::string_view {
    const bool stands_apart =
        change.relation || (is_only_seen(change) && change.change == ChangeType::removed) ||
        (change.change == ChangeType::added && change.severity == Severity::breaking);
    if (stands_apart) {
      return {};
    }
    const Change* const* header = lookup(headers, Key(change.file, change.change));
    if (header == nullptr) {
      return change.feature;
    }
    return (*header)->feature.empty() ? (*header)->name : (*header)->feature;
  };
  std::map<Key, std::vector<const Change*>> parts;
  for (const Change& change : news.changes) {
    parts[{feature_of(change), change.change}].push_back(&change);
  }
  std::erase_if(parts,
                [](const auto& one) { return one.first.first.empty() || one.second.size() < 2; });
  Features result;
  for (auto& [key, own] : parts) {
    std::ranges::stable_sort(
        own, [](const Change* a, const Change* b) { return is_told_before(*a, *b); });
    result.features.push_back({std::string(key.first), std::move(own)});
  }
  for (const Change& change : news.changes) {
    if (!parts.contains({feature_of(change), change.change})) {
      result.rest.push_back(&change);
    }
  }
  return result;
}

bool is_told_before(const Change& one, const Change& other) {
  return is_file(one) != is_file(other) ? is_file(one) : one.name < other.name;
}

std::size_t importance_of(const std::vector<const Change*>& changes) {
  std::size_t most = 0;
  for (const Change* change : changes) {
    most = std::max(most, change->grounds->references);
  }
  return most + changes.size();
}

} // namespace doxdiff

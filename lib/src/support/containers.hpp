#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <initializer_list>
#include <numeric>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace doxdiff {

struct StringHash {
  using is_transparent = void;
  std::size_t operator()(std::string_view text) const {
    return std::hash<std::string_view>()(text);
  }
};

/// Containers that can be searched with a string_view.
template <typename Value>
using StringMap = std::unordered_map<std::string, Value, StringHash, std::equal_to<>>;
using StringSet = std::unordered_set<std::string, StringHash, std::equal_to<>>;

/// A value for each enumerator.
template <typename Enum, typename Value, std::size_t count>
struct EnumArray : std::array<Value, count> {
  Value& operator[](Enum which) { return this->at(static_cast<std::size_t>(which)); }
  const Value& operator[](Enum which) const { return this->at(static_cast<std::size_t>(which)); }
};

/// The value under a key, or null.
template <typename Map, typename Key>
auto* lookup(Map& map, const Key& key) {
  const auto found = map.find(key);
  return found == map.end() ? nullptr : &found->second;
}

template <typename Range, typename Value>
bool has(const Range& range, const Value& value) {
  return std::ranges::find(range, value) != range.end();
}

using std::ranges::all_of;
using std::ranges::any_of;

template <typename Range, typename Predicate>
std::size_t count_if(const Range& range, Predicate predicate) {
  return static_cast<std::size_t>(std::count_if(range.begin(), range.end(), predicate));
}

inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  // The first letter settles most comparisons, with no call to memcmp.
  return std::ranges::any_of(words, [&](std::string_view other) {
    return other.size() == word.size() && (word.empty() || other[0] == word[0]) && other == word;
  });
}

/// What a function or a member gives for each element, in order.
template <typename Range, typename Function>
auto transformed(Range&& range, Function function) {
  std::vector<std::remove_cvref_t<decltype(std::invoke(function, *std::begin(range)))>> results;
  if constexpr (std::ranges::sized_range<Range>) {
    results.reserve(std::size(range));
  }
  for (auto&& element : range) {
    results.push_back(std::invoke(function, element));
  }
  return results;
}

template <typename Value, typename Test>
std::vector<Value> filtered(std::vector<Value> values, Test keeps) {
  std::erase_if(values, std::not_fn(keeps));
  return values;
}

/// The numbers below `count` that pass the test.
template <typename Index = std::size_t, typename Test>
std::vector<Index> indices_where(std::size_t count, Test test) {
  std::vector<Index> indices(count);
  std::iota(indices.begin(), indices.end(), Index{0});
  return filtered(std::move(indices), test);
}

template <typename Range>
auto pointers_to(Range& range) {
  return transformed(range, [](auto& element) { return &element; });
}

template <typename Value>
void append(std::vector<Value>& values, std::vector<Value> more) {
  std::move(more.begin(), more.end(), std::back_inserter(values));
}

template <typename Value>
void sort_unique(std::vector<Value>& values) {
  std::ranges::sort(values);
  values.erase(std::unique(values.begin(), values.end()), values.end());
}

} // namespace doxdiff

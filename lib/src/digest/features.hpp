#pragma once

#include <doxdiff/change_set.hpp>

namespace doxdiff {

/// Changes that came or went together.
struct Feature {
  std::string name;
  /// Two or more, headers first.
  std::vector<const Change*> parts;
};

struct Features {
  std::vector<Feature> features;
  std::vector<const Change*> rest;
};

/// A header that came or went is a feature with what it declares, whether or not it has a name of
/// its own.
Features group_features(const ChangeSet& news);

/// Files come first, and then it goes by name.
bool is_told_before(const Change& one, const Change& other);

/// How much of the API refers to them, and how many they are.
std::size_t importance_of(const std::vector<const Change*>& changes);

} // namespace doxdiff

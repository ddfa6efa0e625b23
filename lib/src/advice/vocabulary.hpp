#pragma once

#include "model/snapshot.hpp"

namespace doxdiff {

/// A run of a name's words.
struct Phrase {
  /// In lower case, parted by spaces.
  std::string key;
  std::string_view written;
  std::size_t length = 0;
};

/// The words in one side's names: of its files, classes and declarations.
class Vocabulary {
public:
  explicit Vocabulary(const Snapshot& set);

  /// Without a prefix that many of the project's names have, and without words at either end that
  /// many have or that only say "get" or "set".
  std::vector<Phrase> phrases_in(std::string_view name) const;
  /// How many of the names hold each of the phrases.
  StringMap<std::size_t> count(const StringSet& keys) const;

private:
  bool is_common(std::string_view word) const;
  std::vector<std::string_view> parts_of(std::string_view name) const;

  std::vector<std::string_view> m_names;
  StringSet m_common;
  /// Of those, the ones that names start with.
  std::vector<std::string> m_prefixes;
};

} // namespace doxdiff

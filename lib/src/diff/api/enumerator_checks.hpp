#pragma once

#include "diff/api/type_matcher.hpp"
#include "model/finding.hpp"

namespace doxdiff {

/// A change to one value of an enum, or to their order.
struct EnumeratorChange {
  ChangeType type = ChangeType::changed;
  /// Both null when it is about the enum as a whole.
  SymbolPair values{};
  Finding finding;
  /// The later values that it renumbers.
  std::vector<std::string> renumbered;

  bool is_of_whole_enum() const { return values.old_ == nullptr && values.new_ == nullptr; }
};

std::vector<EnumeratorChange> check_enumerators(const TypeMatcher& types, const SymbolPair& enums);

} // namespace doxdiff

#pragma once

#include "diff/api/type_matcher.hpp"

namespace doxdiff {

/// Which declaration of one side is which of the other.
struct SymbolMatching {
  std::vector<SymbolPair> pairs;
  /// Those that have no partner.
  Both<std::vector<const Symbol*>> unpaired;
};

/// Finds the classes and enums that were renamed or moved, by the likeness of their members.
/// Gives the new qualified name of each, and of the classes nested in them.
StringMap<std::string> find_renamed_types(const ApiIndexes& indexes);

/// Matches by scope, name and parameter types, then finds functions that were renamed or moved.
SymbolMatching match_symbols(const ApiIndexes& indexes, const TypeMatcher& types,
                             const StringMap<std::string>& renames);

/// Pairs those of the unpaired symbols that were renamed or moved to another scope.
void pair_renamed_symbols(const ApiIndexes& indexes, SymbolMatching& matching);

/// Two source files' `main`, statics and macros have nothing to do with each other.
bool may_be_same_file(const ApiIndexes& indexes, const Symbol& a, const Symbol& b);

} // namespace doxdiff

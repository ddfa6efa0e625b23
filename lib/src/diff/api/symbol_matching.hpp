#pragma once

#include "diff/api/type_matcher.hpp"
#include "diff/evidence/symbol_judge.hpp"

namespace doxdiff {

/// Which declaration of one side is which of the other.
struct SymbolMatching {
  std::vector<SymbolPair> pairs;
  /// Those that have no partner.
  Both<std::vector<const Symbol*>> unpaired;
};

/// Matches by scope, name and parameter types.
SymbolMatching match_symbols(const ApiIndexes& indexes, const SymbolJudge& judge,
                             const TypeMatcher& types, const StringMap<std::string>& renames);

/// Two source files' `main`, statics and macros have nothing to do with each other.
bool may_be_same_file(const ApiIndexes& indexes, const Symbol& a, const Symbol& b);

} // namespace doxdiff

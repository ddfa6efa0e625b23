#pragma once

#include "diff/api/type_matcher.hpp"
#include "diff/index/api_index.hpp"

namespace doxdiff {

/// Declarations of one name that have no partner yet.
using SymbolGroup = Both<std::vector<const Symbol*>>;

/// Classes, structs and unions can be one another's partners; other kinds only their own.
bool is_same_family(const Symbol& a, const Symbol& b);
bool same_qualifiers(const Symbol& a, const Symbol& b);

/// Whether there are too many to hold each against each.
bool are_many(std::size_t some, std::size_t others);

/// Those of one side that only repeat a declaration which has its partner.
std::unordered_set<const Symbol*> find_repeats(const SymbolGroup& unpaired, Side side,
                                               const ApiIndexes& indexes, const TypeMatcher& types);

} // namespace doxdiff

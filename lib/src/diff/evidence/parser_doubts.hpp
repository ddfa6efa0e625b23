#pragma once

#include "diff/index/api_index.hpp"
#include "rules/rule_table.hpp"

namespace doxdiff {

/// What in an unchanged declaration two different parsers may read differently, so that it seems to
/// fire the rule; empty when there is nothing.
std::optional<Doubt::Topic> find_disputed_topic(const ApiIndexes& indexes,
                                                const SymbolPair& symbols, RuleId rule);

/// A file such as `x.inl` may be included inside a namespace, which Doxygen does not see.
std::optional<Doubt> doubt_of_fragment(const ApiIndex& index, const Symbol& symbol);

} // namespace doxdiff

#pragma once

#include "diff/api/symbol_difference.hpp"

namespace doxdiff {

/// Tells each removal what takes its place, where its deprecation, a like name, like documentation
/// or a pattern in the release leaves no doubt.
std::vector<SymbolDifference> with_replacements(std::vector<SymbolDifference> entries,
                                                const ApiIndexes& indexes);

} // namespace doxdiff

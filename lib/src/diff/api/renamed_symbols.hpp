#pragma once

#include "diff/api/symbol_matching.hpp"

namespace doxdiff {

/// Pairs those of the unpaired symbols that were renamed or moved to another scope.
SymbolMatching pair_renamed_symbols(SymbolMatching matching, const ApiIndexes& indexes,
                                    const SymbolJudge& judge);

} // namespace doxdiff

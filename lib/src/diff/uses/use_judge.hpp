#pragma once

#include "diff/api/symbol_difference.hpp"

namespace doxdiff {

/// Decides which differences break ordinary use. It reprieves those whose old uses still resolve,
/// adds the breaks that no declaration shows by itself, and gives each break its witness. Ids stay
/// as they are.
std::vector<Difference> judge_uses(std::vector<SymbolDifference> differences,
                                   const ApiIndexes& indexes);

} // namespace doxdiff

#pragma once

#include "diff/api/symbol_difference.hpp"

#include <deque>

namespace doxdiff {

/// Says each cause once: overloads that changed alike become one difference, and a change to a
/// virtual function takes in its overrides. What is left gets its id.
std::vector<SymbolDifference> fold_differences(std::deque<SymbolDifference> found,
                                               const ApiIndexes& indexes);

} // namespace doxdiff

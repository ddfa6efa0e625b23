#pragma once

#include "diff/evidence/symbol_judge.hpp"

namespace doxdiff {

/// Finds the classes and enums that were renamed or moved, by the likeness of their members.
/// Gives the new qualified name of each, and of the classes nested in them.
StringMap<std::string> find_renamed_types(const ApiIndexes& indexes, const SymbolJudge& judge);

} // namespace doxdiff

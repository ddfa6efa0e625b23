#pragma once

#include "compat/rules/use_judge.hpp"

namespace doxdiff {

// Breaks that lie in a header's text, and in no declaration's type. They need listings.

/// Marks each new macro that replaces an old name, and each name that is a keyword in a header for
/// both C and C++.
Judgements with_captured_names(Judgements judgements, const std::vector<SymbolDifference>& entries,
                               const ApiIndexes& indexes);

/// The deduction guides and the `using namespace`s that are gone.
std::vector<Difference> lost_guides_and_directives(const ApiIndexes& indexes);

} // namespace doxdiff

#pragma once

#include "compat/rules/use_judge.hpp"

namespace doxdiff {

/// Says which differences leave built code working though their rules break binaries, and which end
/// a class's being trivial.
Judgements with_binary_interface(Judgements judgements,
                                 const std::vector<SymbolDifference>& entries,
                                 const ApiIndexes& indexes);

/// Whether it only adds, drops or retypes a field, so that its class's layout decides.
bool is_of_layout(const SymbolDifference& entry);

} // namespace doxdiff

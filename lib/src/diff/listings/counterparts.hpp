#pragma once

#include "diff/listings/header_set.hpp"

namespace doxdiff {

/// Gives each scanned symbol its counterpart among the set's documented ones, where it has one.
/// `scanned` is sorted.
std::vector<Symbol> with_counterparts(std::vector<Symbol> scanned, const Snapshot& set,
                                      const MacroTable& macros);

/// Gives a scanned symbol what only the docs know: its text and its page, and whatever a listing
/// has lost by leaving out a comment.
void add_documentation(Symbol& scanned, const Snapshot& set, const HeaderSet& headers);

} // namespace doxdiff

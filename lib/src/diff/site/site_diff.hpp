#pragma once

#include "diff/api/symbol_diff.hpp"

namespace doxdiff {

/// The lost addresses and the newly broken links.
SiteChanges diff_sites(const Sets& sets, const PerDomain<Roster>& nodes, const SymbolDiff& symbols,
                       const ProseDiffer& prose);

} // namespace doxdiff

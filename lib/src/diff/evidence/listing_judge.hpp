#pragma once

#include "diff/index/api_index.hpp"

namespace doxdiff {

/// What the listings of `side` say of a scanned symbol that only the other side has.
/// `docs_agree` is whether that side's docs have lost it too, where they would show it.
Evidence judge_by_listings(const ApiIndexes& indexes, Side side, const Symbol& symbol,
                           bool docs_agree);

/// The same for a value that only the other side's enum has.
Evidence judge_listed_enumerator(const ApiIndexes& indexes, Side side, const Symbol& owner,
                                 const Symbol& value);

/// Whether a listing of `side` declares what only the other side's docs show.
bool is_listed_undocumented(const ApiIndexes& indexes, Side side, const Symbol& symbol);

} // namespace doxdiff

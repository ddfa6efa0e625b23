#pragma once

#include "docs/block_reading.hpp"
#include "model/snapshot.hpp"

namespace doxdiff {

/// One of the two may be null.
using PagePair = Both<const ProsePage*>;

/// The guides, examples and groups of both sides, paired by name, by title, and failing those by
/// content.
std::vector<PagePair> pair_pages(const Sets& sets);

/// What both sides' descriptions are read with. It points into the sets.
ReadingTerms reading_terms(const Sets& sets, const std::vector<PagePair>& pages);

} // namespace doxdiff

#pragma once

#include "docs/block_diff.hpp"
#include "docs/section_pairing.hpp"

namespace doxdiff {

/// One for each pair. A section that went from one page to another is an edit of the second, which
/// names the first by its entry in `titles`. A page that only one side has gets no other edits.
std::vector<DocumentDiff> diff_documents(std::span<const DocumentPair> pages,
                                         std::span<const std::string> titles,
                                         const ReadingTerms& terms);

} // namespace doxdiff

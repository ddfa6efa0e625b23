#pragma once

#include "docs/block_reading.hpp"

namespace doxdiff {

/// What differs between two versions of a description, or of a part of one.
struct DocumentDiff {
  std::vector<DocEdit> edits;
  DocumentView view;
};

/// Of the blocks under one heading, which `section` is the text of.
DocumentDiff diff_blocks(const Both<std::span<const Block>>& blocks, const std::string& section,
                         const ReadingTerms& terms);

} // namespace doxdiff

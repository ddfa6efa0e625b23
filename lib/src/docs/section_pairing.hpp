#pragma once

#include "docs/block_reading.hpp"

namespace doxdiff {

/// A heading, and the blocks up to the next.
struct DocSection {
  /// The place of its description among those compared.
  std::size_t page = 0;
  /// Null for what stands before the first heading.
  const Block* heading = nullptr;
  std::span<const Block> blocks;
  /// The place of the other side's; `none` where that has none.
  std::size_t partner = none;
  /// It has another page, or another place among its page's.
  bool has_moved = false;

  static constexpr std::size_t none = SIZE_MAX;
};

/// Either may be null.
using DocumentPair = Both<const Document*>;

/// All sections of each side in their order, paired by heading and else by content, across pages
/// too.
Both<std::vector<DocSection>> pair_sections(std::span<const DocumentPair> pages,
                                            const ReadingTerms& terms);

/// Of items that are still open, pairs those that are more alike than with any other, and at least
/// so much. Returns their places in the two lists.
std::vector<Both<std::size_t>> pair_most_alike(const Both<std::vector<WordSet>>& words,
                                               double least_likeness);

} // namespace doxdiff

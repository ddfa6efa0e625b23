#pragma once

#include "model/comparison.hpp"

namespace doxdiff {

/// Finds the words that gave way to others all over the site, and marks the edits that are no more
/// than that.
Comparison with_word_replacements(Comparison comparison);

} // namespace doxdiff

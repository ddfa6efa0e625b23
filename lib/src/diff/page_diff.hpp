#pragma once

#include "diff/comparison.hpp"

namespace doxdiff {

/// Whether two pieces of documentation differ. Empty when they do not or cannot be compared; else
/// absent for a confirmed difference, or unknown.
std::optional<Verdict> compare_prose(const Comparison& comparison,
                                     const std::optional<std::string>& old_text,
                                     const std::optional<std::string>& new_text);

} // namespace doxdiff

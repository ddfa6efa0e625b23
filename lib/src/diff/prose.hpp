#pragma once

#include "diff/comparison.hpp"

namespace doxdiff {

/// Whether two texts say the same, leaving aside spacing, time stamps and each side's own version.
bool same_prose(std::string_view old_text, std::string_view old_version, std::string_view new_text,
                std::string_view new_version);

/// Whether two pieces of documentation differ. Empty when they do not or cannot be compared; else
/// absent for a confirmed difference, or unknown.
std::optional<Verdict> compare_prose(const Comparison& comparison,
                                     const std::optional<std::string>& old_text,
                                     const std::optional<std::string>& new_text);

/// The letters and digits alone, which Doxygen's versions and formats agree on.
std::string letters_of(std::string_view text);

} // namespace doxdiff

#pragma once

#include <doxdiff/change_set.hpp>

namespace doxdiff {

/// The words kept, removed and added on the way from one text to the other.
std::vector<WordRun> diff_words(std::string_view old_text, std::string_view new_text);

/// Whether two texts say the same, leaving aside spacing, time stamps and each side's own version.
bool same_prose(std::string_view old_text, std::string_view old_version, std::string_view new_text,
                std::string_view new_version);

/// The letters and digits alone, which Doxygen's versions and formats agree on.
std::string letters_of(std::string_view text);

} // namespace doxdiff

#pragma once

#include <doxdiff/change_set.hpp>

namespace doxdiff {

/// The words kept, removed and added on the way from one text to the other.
std::vector<WordRun> diff_words(std::string_view old_text, std::string_view new_text);

} // namespace doxdiff

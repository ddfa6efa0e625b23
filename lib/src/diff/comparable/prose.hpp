#pragma once

#include "model/snapshot.hpp"

namespace doxdiff {

/// Whether two texts say the same, leaving aside spacing, time stamps and each side's own version.
bool same_prose(std::string_view old_text, std::string_view old_version, std::string_view new_text,
                std::string_view new_version);

/// Whether both sides have the text, in one notation, and it says something else.
bool prose_differs(const Sets& sets, const std::optional<std::string>& old_text,
                   const std::optional<std::string>& new_text);

/// The letters and digits alone, which all parsers and notations agree on.
std::string letters_of(std::string_view text);

} // namespace doxdiff

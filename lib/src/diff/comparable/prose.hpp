#pragma once

#include "model/snapshot.hpp"

namespace doxdiff {

/// Whether both sides have the blocks of their descriptions, and not only the words.
bool both_have_documents(const Sets& sets);

bool is_blank(const ProsePage& page);

/// Whether both sides have the text, in one notation, and it says something else.
bool prose_differs(const Sets& sets, const std::optional<std::string>& old_text,
                   const std::optional<std::string>& new_text);

/// The letters and digits alone, which all parsers and notations agree on.
std::string letters_of(std::string_view text);

} // namespace doxdiff

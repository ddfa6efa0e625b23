#pragma once

#include "cxx/tokens.hpp"

namespace doxdiff {

// A type as Doxygen prints it, in the one spelling that `spell_type` gives.

std::string respell_type(Tokens tokens);
std::string respell_type(std::string_view text);

/// Doxygen 1.9.4 loses the space after "typename" in places. This takes the keyword off such names.
Tokens with_typename_apart(Tokens tokens);

} // namespace doxdiff

#pragma once

#include "cxx/tokens.hpp"

namespace doxdiff {

// A type as Doxygen prints it, in the one spelling that `spell_type` gives.

std::string respell_type(Tokens tokens);
std::string respell_type(std::string_view text);

} // namespace doxdiff

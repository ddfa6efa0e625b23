#pragma once

#include "cxx/tokens.hpp"

namespace doxdiff {

/// Spells a type with `const` on the left, one name for each built-in type, and no `typename` or
/// `struct` before names.
std::string spell_type(Tokens tokens);

/// Puts the name where it belongs in the type: `int (*pick)(int)`, `char name[8]`.
std::string spell_declaration(std::string type, const std::string& name);

} // namespace doxdiff

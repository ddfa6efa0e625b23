#pragma once

#include "cxx/tokens.hpp"

namespace doxdiff {

/// Spells a type with `const` on the left, one name for each built-in type, and no `typename` or
/// `struct` before names.
std::string spell_type(Tokens tokens);

} // namespace doxdiff

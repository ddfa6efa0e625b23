#pragma once

#include "cxx/symbol.hpp"

namespace doxdiff {

/// Takes out of a C#, Java or Python declaration what Doxygen puts into its type: modifiers,
/// attributes and a property's accessors. Done twice, it changes nothing more.
void normalise_foreign_declaration(Symbol& symbol);

} // namespace doxdiff

#pragma once

#include "cxx/symbol.hpp"

namespace doxdiff {

/// The declaration as a user would write it.
std::string signature(const Symbol& symbol);

/// A function's qualified name with what tells it from its overloads; empty for any other symbol.
std::string call_form(const Symbol& symbol);

} // namespace doxdiff

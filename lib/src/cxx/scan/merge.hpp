#pragma once

#include "cxx/symbol.hpp"

namespace doxdiff {

/// Makes one symbol of all declarations of each thing, in whichever headers and `#if` branches they
/// stand, and sorts them by scope and name. What is only declared forward is left out.
std::vector<Symbol> merge_declarations(std::vector<std::vector<Symbol>>&& headers);

} // namespace doxdiff

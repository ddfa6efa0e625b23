#pragma once

#include "model/symbol.hpp"

namespace doxdiff {

/// Sorts by scope and then name, and drops the definitions of what a header declares.
std::vector<Symbol> sorted_symbols(std::vector<Symbol> symbols, const NodeTable& files);

} // namespace doxdiff

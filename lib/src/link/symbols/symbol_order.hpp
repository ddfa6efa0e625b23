#pragma once

#include "cxx/symbol.hpp"
#include "model/node_table.hpp"

namespace doxdiff {

/// Sorts by scope and then name, and drops the definitions of what a header declares.
std::vector<Symbol> sorted_symbols(std::vector<Symbol> symbols, const NodeTable& files);

} // namespace doxdiff

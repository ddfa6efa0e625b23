#pragma once

#include "cxx/symbol.hpp"

namespace doxdiff {

/// The declaration as a user would write it.
std::string signature(const Symbol& symbol);

} // namespace doxdiff

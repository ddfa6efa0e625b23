#pragma once

#include "diff/api/inspection.hpp"

namespace doxdiff {

/// Every rule that the two declarations of a symbol fire, but for those of its name, its
/// enumerators and its documentation.
Findings check_symbol(const Inspection& pair);

} // namespace doxdiff

#pragma once

#include "diff/api/inspection.hpp"

namespace doxdiff {

/// The rules for a function's result, parameters and qualifiers.
Findings check_function(const Inspection& pair);

} // namespace doxdiff

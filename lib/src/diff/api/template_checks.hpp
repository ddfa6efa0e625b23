#pragma once

#include "diff/api/inspection.hpp"

namespace doxdiff {

/// The rules for a symbol's template parameters and constraint.
Findings check_template(const Inspection& pair);

} // namespace doxdiff

#pragma once

#include "diff/api/inspection.hpp"

namespace doxdiff {

/// Whether a symbol is still declared for those who include what they did, and build as they did.
Findings check_place(const Inspection& pair);

} // namespace doxdiff

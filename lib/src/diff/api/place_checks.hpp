#pragma once

#include "diff/api/inspection.hpp"

namespace doxdiff {

/// Whether a symbol is still declared for those who include what they did, and build as they did.
Findings check_place(const Inspection& pair);

/// Whether the usual configuration has lost it. `owner` is the new enum.
Findings check_enumerator_place(const Symbol& before, const Symbol& after, const Symbol& owner);

} // namespace doxdiff

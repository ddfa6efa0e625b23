#pragma once

#include "model/finding.hpp"

namespace doxdiff {

/// Whether a symbol that both sides have became deprecated, stopped being so, or has other advice.
Findings check_deprecation(const Symbol& before, const Symbol& after);

/// Whether users had warning of a removal, and for as long as they were promised.
Findings check_warning_given(const Symbol& removed, const SetSummary& new_set);

} // namespace doxdiff

#pragma once

#include "compat/rules/outcome.hpp"

namespace doxdiff {

// `scope` is the class or namespace through which users name the old function.

/// Whether each call that chose it still finds one best function, with the same meaning.
Outcome check_calls(const Programs& programs, const Found& function, const std::string& scope);

/// Whether such a call has become ambiguous, or chooses a deleted function.
Outcome check_rivals(const Programs& programs, const Found& function, const std::string& scope);

/// Whether a user's override of it still overrides something.
Outcome check_overrides(const Programs& programs, const Found& function, const std::string& scope);

} // namespace doxdiff

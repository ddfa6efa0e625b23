#pragma once

#include "compat/rules/outcome.hpp"
#include "diff/index/api_index.hpp"

namespace doxdiff {

/// Whether the ordinary uses of an old declaration survive a breaking rule that it fired. `scope`
/// is the class or namespace through which users name it.
Outcome check_finding(const Programs& programs, const Finding& finding, const Subjects& subjects,
                      const std::string& scope);

/// The old declaration as users reach it through the scope.
Found found_through(const Program& program, const Subjects& subjects, const std::string& scope);

} // namespace doxdiff

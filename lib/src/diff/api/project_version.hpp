#pragma once

#include "diff/align/roster.hpp"

namespace doxdiff {

/// The project's own version on each side, and the bump between them. What is needed is left open.
VersionAdvice compare_versions(const Sets& sets, const Roster& files);

} // namespace doxdiff

#pragma once

#include "diff/diff.hpp"

namespace doxdiff {

/// Tells each removal what takes its place, where its deprecation, a like name, like documentation
/// or a pattern in the release leaves no doubt.
Diff with_replacements(Diff diff);

} // namespace doxdiff

#pragma once

#include "diff/diff.hpp"

namespace doxdiff {

/// All the differences in one list, each with the verdict of the rules on it.
Comparison with_verdicts(Diff diff);

} // namespace doxdiff

#pragma once

#include "compat/compiler/verification.hpp"
#include "diff/diff.hpp"

namespace doxdiff {

/// All the differences in one list, each with its verdict: by the rules, and then by a compiler
/// where one is asked. Throws Error when that cannot be run.
Comparison with_verdicts(Diff diff, const Sets& sets,
                         const std::optional<Verification>& verification);

} // namespace doxdiff

#pragma once

#include "compat/compiler/trials.hpp"
#include "model/comparison.hpp"

namespace doxdiff {

struct Verification {
  CompilerSettings settings;
  unsigned jobs = 0;
};

/// Lets a compiler settle the trials, both ways. `indexes` is null where declarations are not
/// compared. Throws Error when no compiler can be run.
Comparison with_compiler_verdicts(Comparison comparison, const std::vector<Trial>& trials,
                                  const Sets& sets, const ApiIndexes* indexes,
                                  const Verification& verification);

} // namespace doxdiff

#pragma once

#include "model/comparison.hpp"
#include "model/snapshot.hpp"

#include <doxdiff/options.hpp>

namespace doxdiff {

/// One run of the compiler is stopped after this long.
inline constexpr int max_compile_seconds = 60;

/// Puts each break's witness to a compiler, with each side's headers. It marks those that fail only
/// with the new ones, and clears those that do not fail. Throws Error when no compiler can be
/// run.
Comparison with_witnesses_verified(Comparison comparison, const Sets& sets,
                                   const CompilerSettings& settings, unsigned jobs);

} // namespace doxdiff

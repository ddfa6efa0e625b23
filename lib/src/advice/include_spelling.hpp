#pragma once

#include "model/comparison.hpp"
#include "model/snapshot.hpp"

namespace doxdiff {

/// Gives what moved between headers its `included_as`, as the project's own files spell includes.
Comparison with_include_spellings(Comparison comparison, const Sets& sets);

} // namespace doxdiff

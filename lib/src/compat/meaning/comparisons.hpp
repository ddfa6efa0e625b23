#pragma once

#include "compat/meaning/calls.hpp"

namespace doxdiff {

/// C++20 derives comparisons from `<=>` and `==`. That counts only where the class shows that it
/// needs C++20, by having a `<=>` or a defaulted `==`.
Resolution resolve_rewritten(const Program& program, const Call& call);

} // namespace doxdiff

#pragma once

#include "diff/index/api_index.hpp"

namespace doxdiff {

/// Whether a rule of C#, Java or Python calls the finding a break. No rule of C++ does.
bool breaks_in_own_language(const Finding& finding, const Subjects& subjects,
                            const ApiIndexes& indexes);

} // namespace doxdiff

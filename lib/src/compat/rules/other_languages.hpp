#pragma once

#include "diff/index/api_index.hpp"

namespace doxdiff {

/// Whether a rule of C#, Java or Python calls the finding a break. No rule of C++ does.
bool breaks_in_own_language(const Finding& finding, const Subjects& subjects,
                            const ApiIndexes& indexes);

/// A parameter that callers can no longer give by its name, or no longer by its place.
std::optional<Finding> lost_python_parameter(const Subjects& subjects, const ApiIndexes& indexes);

} // namespace doxdiff

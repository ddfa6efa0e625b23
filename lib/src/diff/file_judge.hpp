#pragma once

#include "diff/comparison.hpp"

namespace doxdiff {

/// For each file match that one side lacks, what that side says of it.
std::vector<Verdict> judge_files(const Comparison& comparison);

} // namespace doxdiff

#pragma once

#include "diff/align/alignment.hpp"
#include "model/evidence.hpp"

namespace doxdiff {

/// For each match that one side lacks, what that side says of it. A file that one side shows only
/// in stale graphs has a doubt that names that side.
std::vector<Evidence> judge_files(const Sets& sets, const Alignment& files);

} // namespace doxdiff

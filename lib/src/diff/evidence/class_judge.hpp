#pragma once

#include "diff/align/alignment.hpp"
#include "model/evidence.hpp"

namespace doxdiff {

/// For each class that one side lacks, what that side's graphs say of it. This is for sets whose
/// declarations cannot be compared.
std::vector<Evidence> judge_classes(const Sets& sets, const Alignment& types);

} // namespace doxdiff

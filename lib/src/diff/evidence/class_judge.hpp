#pragma once

#include "diff/align/alignment.hpp"
#include "diff/evidence/verdict.hpp"

namespace doxdiff {

/// For each class that one side lacks, what that side's graphs say of it. This is for sets whose
/// declarations cannot be compared.
std::vector<Verdict> judge_classes(const Sets& sets, const Alignment& types);

} // namespace doxdiff

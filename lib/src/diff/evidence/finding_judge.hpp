#pragma once

#include "diff/index/api_index.hpp"
#include "model/finding.hpp"

namespace doxdiff {

/// The one pass that turns capabilities into doubts about findings on declarations. It drops those
/// that a side cannot express, and gives a doubt to those that the sets do not prove.
Findings judge_findings(Findings findings, const Subjects& subjects, const ApiIndexes& indexes);

} // namespace doxdiff

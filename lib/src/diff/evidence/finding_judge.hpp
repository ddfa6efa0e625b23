#pragma once

#include "diff/api/api_index.hpp"
#include "model/finding.hpp"

namespace doxdiff {

/// What findings are about.
struct Subjects {
  SymbolPair symbols{};
  /// The enums of enumerators, and else the symbols themselves.
  SymbolPair holders = symbols;
};

/// The one pass that turns capabilities into doubts about findings on declarations. It drops those
/// that a side cannot express, and gives a doubt to those that the sets do not prove.
Findings judge_findings(Findings findings, const Subjects& subjects, const ApiIndexes& indexes);

} // namespace doxdiff

#pragma once

#include "diff/api/symbol_difference.hpp"
#include "diff/prose/page_diff.hpp"

#include <memory>

namespace doxdiff {

/// What comparing two sets' declarations found.
struct SymbolDiff {
  /// What the differences point into.
  std::unique_ptr<const ApiIndexes> indexes;
  std::vector<SymbolDifference> differences;
  /// The new name of each renamed class.
  StringMap<std::string> renames;
  /// The side on which some members went uncompared for being misread.
  std::optional<Side> misread;
  /// The declarations that both sides have, changed or not.
  std::vector<SymbolPair> pairs;
};

/// Both sides must have declarations. `files` must outlive the result.
SymbolDiff diff_symbols(const Sets& sets, const Roster& files, const ProseDiffer& prose,
                        unsigned jobs);

} // namespace doxdiff

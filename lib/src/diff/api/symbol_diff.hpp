#pragma once

#include "diff/roster.hpp"
#include "diff/uses/header_uses.hpp"
#include "model/difference.hpp"

namespace doxdiff {

/// What comparing two sets' declarations found.
struct SymbolDiff {
  std::vector<Difference> differences;
  /// The new name of each renamed class.
  StringMap<std::string> renames;
  /// The side on which some members went uncompared for being misread.
  std::optional<Side> misread;
  HeaderUses header_uses;
};

/// Both sides must have declarations.
SymbolDiff diff_symbols(const Sets& sets, const Roster& files, unsigned jobs);

} // namespace doxdiff

#pragma once

#include "diff/api/symbol_difference.hpp"

#include <map>

namespace doxdiff {

/// Adds `undocumented-added` and `docs-stale` to the public differences that bring those about.
std::vector<SymbolDifference> with_neglected_docs(std::vector<SymbolDifference> differences,
                                                  const ApiIndexes& indexes);

/// How many public declarations each file has, and how many of them have a description. Unset where
/// a side has no descriptions of declarations.
std::optional<std::map<std::string, Both<DocCoverage>>> coverage_by_file(const ApiIndexes& indexes);

} // namespace doxdiff

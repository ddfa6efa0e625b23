#pragma once

#include "diff/api/type_matcher.hpp"
#include "model/finding.hpp"

namespace doxdiff {

/// The rule for a symbol that only the old side has.
Finding check_removal(const ApiIndexes& indexes, const TypeMatcher& types,
                      const StringMap<std::string>& renames, const Symbol& symbol);

/// The rule for a symbol that only the new side has.
Finding check_addition(const ApiIndexes& indexes, const TypeMatcher& types,
                       const StringMap<std::string>& renames, const Symbol& symbol);

} // namespace doxdiff

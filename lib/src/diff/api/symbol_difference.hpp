#pragma once

#include "diff/index/api_index.hpp"
#include "model/difference.hpp"

namespace doxdiff {

/// A difference in a declaration. It has no id until it is folded.
struct SymbolDifference {
  Difference difference;
  /// The declaration, or an enumerator's enum, on the latest side that has it. So every difference
  /// has one, whichever sides it spans.
  const Symbol& holder;
  Side side;
  /// As the docs give them. The id is made from these, so that it does not hang on the listings.
  Both<std::string> documented_signatures;
  /// One for each overload that it stands for.
  std::vector<Subjects> subjects;
};

/// Makes a difference of judged findings. Where some are proven, the others are left out.
SymbolDifference symbol_difference(ChangeType type, const Subjects& subjects, Findings findings,
                                   const ApiIndexes& indexes);

} // namespace doxdiff

#pragma once

#include "compat/rules/outcome.hpp"
#include "compat/rules/use_judge.hpp"

namespace doxdiff {

/// A difference, and what has been decided of it so far.
struct Case : Judgement {
  const SymbolDifference& entry;

  const Difference& difference() const { return entry.difference; }
  const Symbol& holder() const { return entry.holder; }
};

// `index` is the old side's.

bool is_open_to_users(const ApiIndex& index, const Symbol& symbol);

/// A break, with a witness where the declaration and the subject of the use were read whole.
Verdict break_of(const ApiIndex& index, const Difference& difference, const Outcome& outcome,
                 const Symbol& declaration, const Symbol* subject = nullptr);

/// Makes it a break, by a finding that no rule on its declaration gave.
void lose_use(const ApiIndex& index, Case& one, Finding finding, const Outcome& outcome,
              const Symbol& declaration);

} // namespace doxdiff

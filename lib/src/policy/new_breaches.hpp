#pragma once

#include "model/comparison.hpp"

#include <doxdiff/config.hpp>

#include <set>

namespace doxdiff {

struct RuledComparison {
  Comparison comparison;
  /// The acceptances that a violation has used, be it new or known.
  std::set<const Acceptance*> used;
};

/// Counts the violations of both sides, and puts each new one on the change that brought it about.
RuledComparison with_new_breaches(Comparison comparison, const Config& config);

} // namespace doxdiff

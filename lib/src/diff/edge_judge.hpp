#pragma once

#include "diff/comparison.hpp"

namespace doxdiff {

/// An edge that one side proves and the other does not.
struct Difference {
  /// Between matches.
  Edge edge;
  Side side;
  Verdict verdict;
};

/// By the match that the edges start from.
using Differences = std::map<NodeId, std::vector<Difference>>;

/// Each comes with what the other side says of it.
Differences find_differences(const Comparison& comparison, Relation relation);

} // namespace doxdiff

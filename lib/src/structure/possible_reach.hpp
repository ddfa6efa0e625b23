#pragma once

#include "structure/chains.hpp"

namespace doxdiff {

/// Counts the project's other headers that a file reaches in any configuration. The graph must
/// outlive it.
class PossibleReach {
public:
  PossibleReach(const IncludeGraph& graph, Certainty certainty);

  /// Quick, and no less than `count`.
  std::size_t upper_bound(NodeId file) const { return m_upper_bounds[file]; }
  std::size_t count(NodeId file) const;

private:
  const IncludeGraph& m_graph;
  Chains m_chains;
  std::vector<std::size_t> m_upper_bounds;
  /// Whether a file leads to an include whose condition can exclude another.
  std::vector<bool> m_meets_guard;
};

} // namespace doxdiff

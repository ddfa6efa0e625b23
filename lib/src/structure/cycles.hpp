#pragma once

#include "model/reachability.hpp"
#include "structure/chains.hpp"

namespace doxdiff {

/// Finds the cycles of a graph, which must outlive it. Branches that exclude each other make none.
class Cycles {
public:
  Cycles(const IncludeGraph& graph, Certainty certainty);

  /// The files of a short one through both ends, from the one whose name is first; empty for none.
  std::vector<NodeId> through(Edge ends) const;
  /// One for each knot of files that lead to each other.
  std::vector<std::vector<NodeId>> all() const;

private:
  const IncludeGraph& m_graph;
  Chains m_chains;
  Reachability m_knots;
};

} // namespace doxdiff

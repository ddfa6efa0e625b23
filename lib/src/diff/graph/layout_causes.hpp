#pragma once

#include "diff/graph/edge_diff.hpp"

#include <doxdiff/change_set.hpp>

namespace doxdiff {

/// Finds what redrew a graph.
class LayoutCauses {
public:
  LayoutCauses(const Sets& sets, const PerDomain<Roster>& nodes,
               const PerRelation<EdgeDiff>& edges);

  /// The change with its causes, and with whether its structure changed.
  LayoutChange explained(LayoutChange change, const Both<const Drawing*>& drawings) const;

private:
  /// The matches that each side draws, sorted.
  using Drawn = Both<std::vector<NodeId>>;

  std::vector<const Difference*> edges_inside(GraphKind kind, const Drawn& drawn) const;
  bool is_drawn(Side side, Relation relation, Edge matched) const;
  bool has_only_known_edges(Side side, const Drawing& drawing) const;
  std::vector<LayoutCause> other_causes(const LayoutChange& change) const;

  const Sets& m_sets;
  const PerDomain<Roster>& m_nodes;
  const PerRelation<EdgeDiff>& m_edges;
  /// The changes in the number of a file's unnamed system headers, by its name.
  StringMap<const Difference*> m_unnamed;
  /// The files with an include that both sides have, and only one draws.
  std::unordered_set<NodeId> m_redrawn;
};

} // namespace doxdiff

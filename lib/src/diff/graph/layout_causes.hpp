#pragma once

#include "diff/graph/edge_diff.hpp"
#include "diff/graph/layout_names.hpp"

#include <doxdiff/change_set.hpp>

namespace doxdiff {

/// Finds what redrew a graph. Of its arguments only the snapshots must outlive it.
class LayoutCauses {
public:
  LayoutCauses(const Sets& sets, const LayoutNames& names, const PerDomain<Roster>& nodes,
               const PerRelation<EdgeDiff>& edges);

  /// The change with its causes, and with whether its structure changed. `drawn` has the names in
  /// each side's drawing, sorted.
  LayoutChange explained(LayoutChange change, const Both<const Drawing*>& drawings,
                         const Both<std::vector<NameId>>& drawn) const;

private:
  /// An edge that one side draws and the other lacks.
  struct ChangedEdge {
    Relation relation = Relation::includes;
    Side side = Side::new_;
    /// `no_node` for a system header that has no name.
    NameId to = no_node;
    bool is_external = false;
    bool is_confirmed = false;
    /// A place in `m_ids`.
    std::uint32_t id = 0;
  };
  struct NodeChanges {
    /// The change that added or removed the node, as a place in `m_ids`.
    std::optional<std::uint32_t> own;
    std::vector<ChangedEdge> leaving;
  };

  std::uint32_t place_of(const std::string& id) const;
  void add_edge(NameId from, Relation relation, NameId to, const Difference& edge);
  void add_edges(Relation relation, const LayoutNames& names, const Roster& nodes,
                 const EdgeDiff& edges);
  void find_redrawn_files(const Roster& files);

  std::vector<ChangedEdge> edges_inside(GraphKind kind,
                                        const Both<std::vector<NameId>>& drawn) const;
  bool has_only_known_edges(Side side, const Drawing& drawing) const;
  std::vector<LayoutCause> other_causes(const LayoutChange& change) const;

  Sets m_sets;
  /// Of the changes that can be causes, sorted.
  std::vector<std::string> m_ids;
  /// By name.
  std::vector<NodeChanges> m_changes;
  /// The files with an include that both sides have, and only one draws.
  Both<std::unordered_set<NodeId>> m_redrawn;
};

} // namespace doxdiff

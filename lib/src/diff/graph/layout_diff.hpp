#pragma once

#include "diff/graph/layout_causes.hpp"

#include <doxdiff/options.hpp>

namespace doxdiff {

/// Finds the boxes that moved in the drawings that both sides have. Of its arguments only the
/// snapshots must outlive it, so that it can run beside the stages that judge the differences.
class LayoutDiffer {
public:
  LayoutDiffer(const Sets& sets, const PerDomain<Roster>& nodes, const PerRelation<EdgeDiff>& edges)
      : m_sets(sets), m_names(nodes), m_causes(sets, m_names, nodes, edges) {}

  Layouts diff(const CompareOptions& options) const;

private:
  std::optional<NameId> key_of(Side side, const Drawing& drawing) const;
  std::vector<Both<const Drawing*>> pair_drawings() const;
  LayoutChange compare_drawings(const Both<const Drawing*>& drawings, int tolerance) const;

  Sets m_sets;
  LayoutNames m_names;
  LayoutCauses m_causes;
};

} // namespace doxdiff

#pragma once

#include "link/deduce/edge_pool.hpp"
#include "link/deduce/graph_view.hpp"

namespace doxdiff {

/// Recovers edges from a map that lists none.
///
/// Boxes are numbered depth first from the root. Graphviz writes, for each box in that order, its
/// successors that are not yet written. So each area has an *owner*, its predecessor with the
/// lowest number, and owners never fall going down the file and rise wherever the number drops.
/// One pass down the file raises each area's lowest possible owner and one pass up lowers its
/// highest. Where the two meet, the edge is proven.
class AreaOrder {
public:
  /// Whether a box with no link can have successors, as under HIDE_UNDOC_RELATIONS=NO.
  enum class Unlinked { are_leaves, may_branch };

  AreaOrder(const GraphView& view, Direction direction, Unlinked unlinked);

  /// Narrows the owners, with the help of the pool where one is given. False when no owner is left
  /// for some area, which means that the map and the pool cannot both be right.
  bool solve(const EdgePool* pool);

  /// The numbers of the first and last boxes that may own an area; 0 for the root's.
  int lowest_owner(std::size_t area) const { return m_lowest[area]; }
  int highest_owner(std::size_t area) const { return m_highest[area]; }
  /// The node of the box with that number; `no_node` when it has no name.
  NodeId node_numbered(int number) const;

  /// The areas that the root may own: the first run of rising numbers.
  static std::vector<std::size_t> first_run(const GraphView& view);

private:
  bool can_own(int owner, std::size_t area, const EdgePool* pool) const;
  bool rows_allow(std::size_t owner, std::size_t area) const;
  void apply_proven_edges(const EdgePool& pool);

  const GraphView& m_view;
  const std::vector<GraphBox>& m_boxes;
  Direction m_direction;
  Unlinked m_unlinked;
  /// The area with each number, or -1.
  std::vector<int> m_area_numbered;
  std::vector<int> m_lowest;
  std::vector<int> m_highest;
};

} // namespace doxdiff

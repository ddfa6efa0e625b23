#include "link/deduce/area_order.hpp"

#include "model/enumerations.hpp"

namespace doxdiff {
namespace {

/// Twice the centre, which keeps it whole.
int row_of(const GraphBox& box) {
  return box.rect.top + box.rect.bottom;
}

/// Boxes of one row differ by rounding only.
constexpr int row_slack = 8;

} // namespace

AreaOrder::AreaOrder(const GraphView& view, Direction direction, Unlinked unlinked)
    : m_view(view), m_boxes(view.facts->boxes), m_direction(direction), m_unlinked(unlinked),
      m_lowest(m_boxes.size(), 1), m_highest(m_boxes.size()) {
  constexpr int most_boxes = 100'000;
  for (std::size_t area = 0; area < m_boxes.size(); ++area) {
    const int number = m_boxes[area].number;
    m_highest[area] = number > 0 && number < most_boxes ? number - 1 : 0;
    m_area_numbered.resize(
        std::max(m_area_numbered.size(), static_cast<std::size_t>(m_highest[area]) + 2), -1);
    m_area_numbered[static_cast<std::size_t>(m_highest[area]) + 1] = static_cast<int>(area);
  }
}

NodeId AreaOrder::node_numbered(int number) const {
  const int area = m_area_numbered[static_cast<std::size_t>(number)];
  if (number == 1) {
    return m_view.root;
  }
  return area < 0 ? no_node : m_view.nodes[static_cast<std::size_t>(area)];
}

std::vector<std::size_t> AreaOrder::first_run(const GraphView& view) {
  const std::vector<GraphBox>& boxes = view.facts->boxes;
  std::vector<std::size_t> run;
  for (std::size_t area = 0;
       area < boxes.size() && (area == 0 || boxes[area].number > boxes[area - 1].number); ++area) {
    if (area != view.root_box) {
      run.push_back(area);
    }
  }
  return run;
}

bool AreaOrder::rows_allow(std::size_t owner, std::size_t area) const {
  const int rise = row_of(m_boxes[area]) - row_of(m_boxes[owner]);
  if (rise > row_slack || relation_of(m_view.kind) != Relation::includes) {
    return true;
  }
  const bool is_leaf = m_boxes[area].href == nullptr && m_unlinked == Unlinked::are_leaves;
  if (rise >= -row_slack || is_leaf) {
    return false;
  }
  // dot turns an edge upward only to break a cycle that it entered at the edge's head, and it can
  // have come there only from a later box in a higher row.
  return any_of(m_boxes, [&](const GraphBox& box) {
    return box.number > m_boxes[owner].number && row_of(m_boxes[area]) - row_of(box) > row_slack &&
           (box.href != nullptr || m_unlinked == Unlinked::may_branch);
  });
}

bool AreaOrder::can_own(int owner, std::size_t area, const EdgePool* pool) const {
  const int place = m_area_numbered[static_cast<std::size_t>(owner)];
  if (owner != 1) {
    const bool linked = place >= 0 && m_boxes[static_cast<std::size_t>(place)].href != nullptr;
    if (place >= static_cast<int>(area) || (!linked && m_unlinked == Unlinked::are_leaves)) {
      return false;
    }
  }
  const NodeId near = node_numbered(owner);
  const NodeId far = m_view.nodes[area];
  if (pool != nullptr && near != no_node && far != no_node &&
      !pool->is_possible(m_direction, near, far)) {
    return false;
  }
  return owner == 1 || place < 0 || rows_allow(static_cast<std::size_t>(place), area);
}

void AreaOrder::apply_proven_edges(const EdgePool& pool) {
  thread_local std::vector<int> area_of;
  area_of.resize(std::max<std::size_t>(area_of.size(), pool.size()), -1);
  for (std::size_t area = 0; area < m_boxes.size(); ++area) {
    if (m_view.nodes[area] != no_node) {
      area_of[m_view.nodes[area]] = static_cast<int>(area);
    }
  }
  for (std::size_t near = 0; near < m_boxes.size(); ++near) {
    const NodeId node = m_view.nodes[near];
    for (std::size_t i = 0; node != no_node && i < pool.proven(m_direction, node).size(); ++i) {
      const NodeId far = pool.proven(m_direction, node)[i];
      if (area_of[far] >= 0 && !pool.is_disputed(m_direction, node, far)) {
        int& highest = m_highest[static_cast<std::size_t>(area_of[far])];
        highest = std::min(highest, m_boxes[near].number);
      }
    }
  }
  for (const NodeId node : m_view.nodes) {
    if (node != no_node) {
      area_of[node] = -1;
    }
  }
}

bool AreaOrder::solve(const EdgePool* pool) {
  if (pool != nullptr) {
    apply_proven_edges(*pool);
  }
  const std::size_t first = m_view.root_box == 0 ? 1 : 0;
  const auto drops_at = [&](std::size_t area) {
    return m_boxes[area].number < m_boxes[area - 1].number ? 1 : 0;
  };
  for (std::size_t area = first; area < m_boxes.size(); ++area) {
    int& lowest = m_lowest[area];
    lowest = area == first ? lowest : std::max(lowest, m_lowest[area - 1] + drops_at(area));
    while (lowest <= m_highest[area] && !can_own(lowest, area, pool)) {
      ++lowest;
    }
    if (lowest > m_highest[area]) {
      return false;
    }
  }
  for (std::size_t area = m_boxes.size(); area-- > first;) {
    int& highest = m_highest[area];
    highest = area + 1 == m_boxes.size()
                  ? highest
                  : std::min(highest, m_highest[area + 1] - drops_at(area + 1));
    while (highest > m_lowest[area] && !can_own(highest, area, pool)) {
      --highest;
    }
    if (highest < m_lowest[area]) {
      return false;
    }
  }
  if (first == 1) {
    m_lowest[0] = 0;
  }
  return true;
}

} // namespace doxdiff

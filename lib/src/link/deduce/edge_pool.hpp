#pragma once

#include "model/relation_graph.hpp"

#include <set>

namespace doxdiff {

/// Which way a graph is drawn from its root.
enum class Direction : std::uint8_t { forward, backward };

/// What all the graphs of one relation have proven so far. Methods speak of an edge as a graph
/// of that direction draws it: from the box nearer the root to the one farther away.
class EdgePool {
public:
  /// The neighbours that a node may have, proven or not.
  struct Limit {
    /// Sorted.
    std::vector<NodeId> allowed;
    bool covers_external = false;
  };

  /// `external` has an entry for each node. Nothing is proven of a `disputed` edge either way.
  EdgePool(std::vector<bool> external, std::set<Edge> disputed);

  bool is_possible(Direction direction, NodeId near, NodeId far) const {
    return (allows(direction, near, far) && allows(opposite(direction), far, near)) ||
           is_disputed(direction, near, far);
  }

  /// Whether that was news. An edge that a limit rules out becomes disputed.
  bool prove(Direction direction, NodeId near, NodeId far);
  /// Narrows a node's limit. A proven edge that it rules out becomes disputed.
  void narrow(Direction direction, NodeId near, Limit limit);

  const std::vector<NodeId>& proven(Direction direction, NodeId near) const {
    return side(direction, near).proven;
  }
  const std::optional<Limit>& limit(Direction direction, NodeId near) const {
    return side(direction, near).limit;
  }
  /// The neighbours that are neither proven nor ruled out; unset where nothing limits them.
  std::optional<Bound> bound(Direction direction, NodeId near) const;
  bool is_disputed(Direction direction, NodeId near, NodeId far) const {
    return !m_disputed.empty() && m_disputed.contains(edge(direction, near, far));
  }
  const std::set<Edge>& disputed() const { return m_disputed; }
  NodeId size() const { return static_cast<NodeId>(m_external.size()); }
  bool is_external(NodeId node) const { return m_external[node]; }

private:
  struct Side {
    /// Sorted.
    std::vector<NodeId> proven;
    std::optional<Limit> limit;
  };

  static Direction opposite(Direction direction) {
    return direction == Direction::forward ? Direction::backward : Direction::forward;
  }
  static Edge edge(Direction direction, NodeId near, NodeId far) {
    return direction == Direction::forward ? Edge{near, far} : Edge{far, near};
  }
  const Side& side(Direction direction, NodeId node) const {
    return m_sides[2 * node + static_cast<NodeId>(direction)];
  }
  Side& side(Direction direction, NodeId node) {
    return m_sides[2 * node + static_cast<NodeId>(direction)];
  }

  bool allows(const Limit& limit, NodeId far) const {
    return (!limit.covers_external && m_external[far]) ||
           std::ranges::binary_search(limit.allowed, far);
  }
  bool allows(Direction direction, NodeId near, NodeId far) const {
    const std::optional<Limit>& found = limit(direction, near);
    return !found || allows(*found, far);
  }

  std::vector<bool> m_external;
  std::set<Edge> m_disputed;
  std::vector<Side> m_sides;
};

} // namespace doxdiff

#include "link/deduce/edge_pool.hpp"

#include "model/sides.hpp"

namespace doxdiff {
namespace {

bool insert_sorted(std::vector<NodeId>& nodes, NodeId node) {
  const auto place = std::ranges::lower_bound(nodes, node);
  const bool added = place == nodes.end() || *place != node;
  if (added) {
    nodes.insert(place, node);
  }
  return added;
}

} // namespace

EdgePool::EdgePool(std::vector<bool> external, std::set<Edge> disputed)
    : m_external(std::move(external)), m_disputed(std::move(disputed)),
      m_sides(2 * m_external.size()) {}

bool EdgePool::prove(Direction direction, NodeId near, NodeId far) {
  if (!insert_sorted(side(direction, near).proven, far)) {
    return false;
  }
  insert_sorted(side(opposite(direction), far).proven, near);
  if (!is_possible(direction, near, far)) {
    m_disputed.insert(edge(direction, near, far));
  }
  return true;
}

void EdgePool::narrow(Direction direction, NodeId near, Limit limit) {
  sort_unique(limit.allowed);
  Side& known = side(direction, near);
  for (const NodeId far : known.proven) {
    if (!allows(limit, far)) {
      m_disputed.insert(edge(direction, near, far));
    }
  }
  if (known.limit) {
    const Limit& earlier = *known.limit;
    Limit& wider = earlier.covers_external ? *known.limit : limit;
    const Limit& other = earlier.covers_external ? limit : earlier;
    std::erase_if(wider.allowed, [&](NodeId far) { return !allows(other, far); });
    if (earlier.covers_external) {
      return;
    }
  }
  known.limit = std::move(limit);
}

std::optional<Bound> EdgePool::bound(Direction direction, NodeId near) const {
  const Side& known = side(direction, near);
  if (!known.limit) {
    return std::nullopt;
  }
  Bound result{known.limit->allowed, known.limit->covers_external};
  std::erase_if(result.undecided, [&](NodeId far) {
    return !is_possible(direction, near, far) || std::ranges::binary_search(known.proven, far);
  });
  for (const NodeId far : m_disputed.empty() ? std::vector<NodeId>() : known.proven) {
    if (is_disputed(direction, near, far)) {
      insert_sorted(result.undecided, far);
    }
  }
  return result;
}

} // namespace doxdiff

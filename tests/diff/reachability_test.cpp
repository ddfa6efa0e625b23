#include "model/reachability.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <random>
#include <set>

using namespace doxdiff;

namespace {

std::size_t count_by_search(NodeId start, const std::vector<std::vector<NodeId>>& successors,
                            const std::vector<NodeId>& targets) {
  std::set<NodeId> seen{start};
  for (std::vector<NodeId> open{start}; !open.empty();) {
    const NodeId node = open.back();
    open.pop_back();
    for (const NodeId next : successors[node]) {
      if (seen.insert(next).second) {
        open.push_back(next);
      }
    }
  }
  return static_cast<std::size_t>(std::count_if(
      targets.begin(), targets.end(), [&](NodeId target) { return seen.contains(target); }));
}

} // namespace

TEST_CASE("reach is counted as a plain search counts it, in trees, diamonds and cycles") {
  constexpr NodeId size = 200;
  for (unsigned seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    const auto below = [&](NodeId limit) { return static_cast<NodeId>(random() % limit); };
    std::vector<Edge> edges;
    for (NodeId node = 1; node < size; ++node) {
      edges.push_back({node - 1 - below(std::min<NodeId>(node, 1 + seed)), node});
    }
    for (unsigned extra = 0; extra < 3 * seed * seed; ++extra) {
      const NodeId from = below(size);
      const bool may_lead_back = extra % 30 == 0;
      edges.push_back({from, may_lead_back ? from - below(std::min<NodeId>(from + 1, 6))
                                           : from + below(size - from)});
    }
    std::vector<std::vector<NodeId>> successors(size);
    for (const Edge edge : edges) {
      successors[edge.from].push_back(edge.to);
    }
    std::vector<NodeId> targets;
    for (NodeId node = 0; node < size; ++node) {
      if (below(4) > seed % 3) {
        targets.push_back(node);
      }
    }
    std::vector<std::size_t> weights(size);
    for (const NodeId target : targets) {
      weights[target] = 1;
    }
    std::vector<std::size_t> expected(size);
    for (NodeId node = 0; node < size; ++node) {
      expected[node] = count_by_search(node, successors, targets);
    }
    CHECK(Reachability(size, edges).sum_reached(weights) == expected);
  }
}

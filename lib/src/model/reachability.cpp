#include "model/reachability.hpp"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/strong_components.hpp>

#include <array>

namespace doxdiff {
namespace {

/// Adds up the weights of the set bits of a word, a byte at a time.
class BitWeights {
public:
  BitWeights(std::span<const NodeId> bits, const std::vector<std::size_t>& weights) {
    for (std::size_t i = 0; i < bits.size(); ++i) {
      auto& sums = m_sums.at(i / 8);
      const std::size_t bit = std::size_t{1} << (i % 8);
      for (std::size_t lower = 0; lower < bit; ++lower) {
        sums.at(bit + lower) = sums.at(lower) + weights[bits[i]];
      }
    }
  }

  std::size_t sum(std::uint64_t word) const {
    std::size_t total = 0;
    for (std::size_t byte = 0; word != 0; ++byte, word >>= 8U) {
      total += m_sums[byte][word & 0xFFU];
    }
    return total;
  }

private:
  std::array<std::array<std::size_t, 256>, Reachability::batch_size / 8> m_sums{};
};

/// Adds the weight of each tree that hangs from a single link to where it hangs from, and returns
/// the other links. Chains and trees are thereby counted in linear time.
std::vector<Edge> fold_trees(const std::vector<Edge>& links, std::vector<std::size_t>& weights) {
  std::vector<std::size_t> parents(weights.size());
  for (const Edge link : links) {
    ++parents[link.to];
  }
  std::vector<bool> is_tree(weights.size(), true);
  std::vector<Edge> others;
  for (const Edge link : links) {
    if (is_tree[link.to] && (parents[link.to] == 1 || weights[link.to] == 0)) {
      weights[link.from] += weights[link.to];
    } else {
      is_tree[link.from] = false;
      others.push_back(link);
    }
  }
  return others;
}

} // namespace

Reachability::Reachability(std::size_t node_count, const std::vector<Edge>& edges)
    : m_component(node_count) {
  boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS> graph(node_count);
  for (const Edge edge : edges) {
    boost::add_edge(edge.from, edge.to, graph);
  }
  // Tarjan's algorithm numbers a component only after all those that it reaches.
  m_component_count = node_count == 0 ? 0 : boost::strong_components(graph, m_component.data());
  for (const Edge edge : edges) {
    if (!share_cycle(edge.from, edge.to)) {
      m_links.push_back({m_component[edge.from], m_component[edge.to]});
    }
  }
  sort_unique(m_links);
}

std::vector<std::uint64_t> Reachability::marks_of(std::span<const NodeId> nodes) const {
  std::vector<std::uint64_t> by_component(m_component_count);
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    by_component[m_component[nodes[i]]] |= std::uint64_t{1} << (i % batch_size);
  }
  return by_component;
}

std::vector<std::uint64_t> Reachability::reached_by(std::span<const NodeId> sources) const {
  std::vector<std::uint64_t> by_component = marks_of(sources);
  for (auto link = m_links.rbegin(); link != m_links.rend(); ++link) {
    by_component[link->to] |= by_component[link->from];
  }
  return by_node(by_component);
}

std::vector<bool> Reachability::reach_any(std::span<const NodeId> targets) const {
  return transformed(reach(targets), [](std::uint64_t bits) { return bits != 0; });
}

std::vector<std::uint64_t> Reachability::reach(std::span<const NodeId> targets) const {
  std::vector<std::uint64_t> by_component = marks_of(targets);
  for (const Edge link : m_links) {
    by_component[link.from] |= by_component[link.to];
  }
  return by_node(by_component);
}

std::vector<std::size_t>
Reachability::sum_reached(const std::vector<std::size_t>& node_weights) const {
  std::vector<std::size_t> weights(m_component_count);
  for (std::size_t node = 0; node < node_weights.size(); ++node) {
    weights[m_component[node]] += node_weights[node];
  }
  const std::vector<Edge> links = fold_trees(m_links, weights);
  std::vector<NodeId> weighty;
  for (const Edge link : links) {
    if (weights[link.to] > 0) {
      weighty.push_back(link.to);
    }
  }
  sort_unique(weighty);

  std::vector<std::size_t> counts = weights;
  for (std::size_t first = 0; first < weighty.size(); first += batch_size) {
    const auto batch =
        std::span(weighty).subspan(first, std::min(batch_size, weighty.size() - first));
    std::vector<std::uint64_t> reached(m_component_count);
    for (std::size_t i = 0; i < batch.size(); ++i) {
      reached[batch[i]] = std::uint64_t{1} << i;
      counts[batch[i]] -= weights[batch[i]];
    }
    for (auto link = std::ranges::lower_bound(links, Edge{batch.front(), 0}); link != links.end();
         ++link) {
      reached[link->from] |= reached[link->to];
    }
    const BitWeights bits(batch, weights);
    for (NodeId component = batch.front(); component < m_component_count; ++component) {
      counts[component] += bits.sum(reached[component]);
    }
  }
  return by_node(counts);
}

template <typename Value>
std::vector<Value> Reachability::by_node(const std::vector<Value>& by_component) const {
  std::vector<Value> values(m_component.size());
  for (std::size_t node = 0; node < values.size(); ++node) {
    values[node] = by_component[m_component[node]];
  }
  return values;
}

} // namespace doxdiff

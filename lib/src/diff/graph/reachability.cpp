#include "diff/graph/reachability.hpp"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/strong_components.hpp>

namespace doxdiff {

Reachability::Reachability(std::size_t node_count, const std::vector<Edge>& edges)
    : m_component(node_count) {
  boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS> graph(node_count);
  for (const Edge edge : edges) {
    boost::add_edge(edge.from, edge.to, graph);
  }
  // Tarjan's algorithm numbers a component only after all those that it reaches.
  m_component_count = node_count == 0 ? 0 : boost::strong_components(graph, m_component.data());
  for (const Edge edge : edges) {
    m_links.push_back({m_component[edge.from], m_component[edge.to]});
  }
  sort_unique(m_links);
}

std::vector<std::uint64_t> Reachability::reach(std::span<const NodeId> targets) const {
  std::vector<std::uint64_t> by_component(m_component_count);
  for (std::size_t i = 0; i < targets.size(); ++i) {
    by_component[m_component[targets[i]]] |= std::uint64_t{1} << i;
  }
  for (const Edge link : m_links) {
    by_component[link.from] |= by_component[link.to];
  }
  std::vector<std::uint64_t> by_node(m_component.size());
  for (std::size_t node = 0; node < by_node.size(); ++node) {
    by_node[node] = by_component[m_component[node]];
  }
  return by_node;
}

} // namespace doxdiff

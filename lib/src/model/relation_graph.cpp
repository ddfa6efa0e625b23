#include "model/relation_graph.hpp"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/range/iterator_range.hpp>

#include <algorithm>

namespace doxdiff {

struct NodeBounds {
  std::optional<Bound> successors;
  std::optional<Bound> predecessors;
};

struct EdgeSpelling {
  std::string text;
};

struct RelationGraph::Storage {
  boost::adjacency_list<boost::setS, boost::vecS, boost::bidirectionalS, NodeBounds, EdgeSpelling>
      graph;

  bool holds(NodeId node) const { return node < boost::num_vertices(graph); }

  NodeBounds& grow_to(NodeId node) {
    while (!holds(node)) {
      boost::add_vertex(graph);
    }
    return graph[node];
  }
};

RelationGraph::RelationGraph() : m_storage(std::make_unique<Storage>()) {}
RelationGraph::~RelationGraph() = default;
RelationGraph::RelationGraph(RelationGraph&&) noexcept = default;
RelationGraph& RelationGraph::operator=(RelationGraph&&) noexcept = default;

void RelationGraph::add_edge(Edge edge, std::string spelling) {
  m_storage->grow_to(std::max(edge.from, edge.to));
  boost::add_edge(edge.from, edge.to, EdgeSpelling{std::move(spelling)}, m_storage->graph);
}

void RelationGraph::remove_edge(Edge edge) {
  boost::remove_edge(edge.from, edge.to, m_storage->graph);
}

bool RelationGraph::has_edge(Edge edge) const {
  return m_storage->holds(edge.from) && m_storage->holds(edge.to) &&
         boost::edge(edge.from, edge.to, m_storage->graph).second;
}

std::string RelationGraph::spelling(Edge edge) const {
  const auto& graph = m_storage->graph;
  return has_edge(edge) ? graph[boost::edge(edge.from, edge.to, graph).first].text : "";
}

std::vector<NodeId> RelationGraph::successors(NodeId node) const {
  if (!m_storage->holds(node)) {
    return {};
  }
  const auto [first, last] = boost::adjacent_vertices(node, m_storage->graph);
  return {first, last};
}

std::vector<NodeId> RelationGraph::predecessors(NodeId node) const {
  if (!m_storage->holds(node)) {
    return {};
  }
  const auto [first, last] = boost::inv_adjacent_vertices(node, m_storage->graph);
  return {first, last};
}

std::vector<Edge> RelationGraph::edges() const {
  std::vector<Edge> result;
  for (NodeId from = 0; m_storage->holds(from); ++from) {
    for (const NodeId to : successors(from)) {
      result.push_back({from, to});
    }
  }
  return result;
}

std::vector<NodeId> RelationGraph::shortest_path(NodeId from, NodeId to) const {
  if (!m_storage->holds(from) || !m_storage->holds(to)) {
    return {};
  }
  const auto& graph = m_storage->graph;
  std::vector<std::size_t> parent(boost::num_vertices(graph), no_node);
  std::vector<std::size_t> distance(parent.size(), no_node);
  std::vector<boost::default_color_type> colors(parent.size(), boost::white_color);
  boost::queue<std::size_t> queue;
  distance[from] = 0;
  boost::breadth_first_visit(graph, from, queue,
                             boost::make_bfs_visitor(std::pair(
                                 boost::record_predecessors(parent.data(), boost::on_tree_edge()),
                                 boost::record_distances(distance.data(), boost::on_tree_edge()))),
                             colors.data());

  // Going by the last step finds cycles too, which the search alone does not.
  const std::vector<NodeId> last_steps = predecessors(to);
  const auto nearest = std::ranges::min_element(
      last_steps, [&](NodeId a, NodeId b) { return distance[a] < distance[b]; });
  if (nearest == last_steps.end() || distance[*nearest] == no_node) {
    return {};
  }
  std::vector<NodeId> path{to};
  for (std::size_t node = *nearest; node != no_node; node = parent[node]) {
    path.push_back(static_cast<NodeId>(node));
  }
  std::ranges::reverse(path);
  return path;
}

void RelationGraph::bound_successors(NodeId node, Bound bound) {
  m_storage->grow_to(node).successors = std::move(bound);
}

void RelationGraph::bound_predecessors(NodeId node, Bound bound) {
  m_storage->grow_to(node).predecessors = std::move(bound);
}

Presence RelationGraph::presence_of(Edge edge, const NodeTable& nodes) const {
  if (has_edge(edge)) {
    return Presence::present;
  }
  const auto nameless = [&](NodeId node) { return nodes[node].form == NameForm::opaque; };
  const auto excludes = [&](const Bound* bound, NodeId other, const auto& neighbours) {
    if (bound == nullptr || has(bound->undecided, other)) {
      return false;
    }
    // What the set does not know by name may be one of its nameless neighbours.
    return other != no_node ||
           (!any_of(bound->undecided, nameless) && !any_of(neighbours(), nameless));
  };
  const bool absent =
      excludes(successor_bound(edge.from), edge.to, [&] { return successors(edge.from); }) ||
      excludes(predecessor_bound(edge.to), edge.from, [&] { return predecessors(edge.to); });
  return absent ? Presence::absent : Presence::unknown;
}

const Bound* RelationGraph::successor_bound(NodeId node) const {
  const auto& graph = m_storage->graph;
  return m_storage->holds(node) && graph[node].successors ? &*graph[node].successors : nullptr;
}

const Bound* RelationGraph::predecessor_bound(NodeId node) const {
  const auto& graph = m_storage->graph;
  return m_storage->holds(node) && graph[node].predecessors ? &*graph[node].predecessors : nullptr;
}

} // namespace doxdiff

#include "structure/costs.hpp"

#include "cxx/header_weights.hpp"

namespace doxdiff {
namespace {

std::vector<std::vector<NodeId>> weighed_successors(const IncludeGraph& graph,
                                                    Certainty certainty) {
  const std::size_t first_part = graph.files.size();
  std::vector<std::vector<NodeId>> successors(first_part + system_header_parts().size());
  for (const IncludeGraph::Include& include : graph.includes) {
    if (include.is_compiled && counts_as(certainty, include)) {
      successors[include.edge.from].push_back(include.edge.to);
    }
  }
  for (NodeId file = 0; file < first_part; ++file) {
    const auto* parts =
        graph.files[file].external ? parts_of_system_header(graph.files[file].name) : nullptr;
    if (parts != nullptr) {
      successors[file] = transformed(
          *parts, [&](std::size_t part) { return static_cast<NodeId>(first_part + part); });
    }
  }
  return successors;
}

std::vector<Edge> edges_to(const std::vector<std::vector<NodeId>>& successors) {
  std::vector<Edge> edges;
  for (NodeId from = 0; from < successors.size(); ++from) {
    for (const NodeId to : successors[from]) {
      edges.push_back({from, to});
    }
  }
  return edges;
}

} // namespace

WeighedGraph::WeighedGraph(const IncludeGraph& graph, Certainty certainty)
    : m_graph(graph), m_successors(weighed_successors(graph, certainty)),
      m_lines(transformed(graph.files,
                          [](const IncludeGraph::File& file) { return file.lines.value_or(0); })),
      m_reachability(m_successors.size(), edges_to(m_successors)) {
  m_lines.insert(m_lines.end(), system_header_parts().begin(), system_header_parts().end());
}

bool WeighedGraph::lacks_text(NodeId node) const {
  return is_file(node) && !m_graph.files[node].external && !m_graph.files[node].lines;
}

bool WeighedGraph::is_unweighed(NodeId node) const {
  return is_file(node) && m_graph.files[node].external &&
         !is_known_system_header(m_graph.files[node].name);
}

std::vector<Cost> WeighedGraph::costs() const {
  const auto nodes_where = [&](const auto& test) { return indices_where<NodeId>(size(), test); };
  const auto count = [&](const auto& test) {
    std::vector<std::size_t> weights(size());
    for (const NodeId node : nodes_where(test)) {
      weights[node] = 1;
    }
    std::vector<std::size_t> counts = m_reachability.sum_reached(weights);
    // A header does not count itself.
    std::ranges::transform(counts, weights, counts.begin(), std::minus());
    return counts;
  };
  const auto headers = count([&](NodeId node) { return is_header(node); });
  const auto hidden =
      count([&](NodeId node) { return is_header(node) && !m_graph.files[node].is_public; });
  const auto is_unknown =
      m_reachability.reach_any(nodes_where([&](NodeId node) { return lacks_text(node); }));
  const auto is_more =
      m_reachability.reach_any(nodes_where([&](NodeId node) { return is_unweighed(node); }));
  const std::vector<std::size_t> lines = m_reachability.sum_reached(m_lines);
  std::vector<Cost> costs;
  for (NodeId file = 0; is_file(file); ++file) {
    costs.push_back({.headers = headers[file],
                     .private_headers = hidden[file],
                     .lines = is_unknown[file] ? std::nullopt : std::optional(lines[file]),
                     .is_at_least = !is_unknown[file] && is_more[file]});
  }
  return costs;
}

} // namespace doxdiff

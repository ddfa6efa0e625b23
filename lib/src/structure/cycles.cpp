#include "structure/cycles.hpp"

namespace doxdiff {

Cycles::Cycles(const IncludeGraph& graph, Certainty certainty)
    : m_graph(graph), m_chains(graph, certainty),
      m_knots(graph.files.size(), transformed(graph.includes, &IncludeGraph::Include::edge)) {}

std::vector<NodeId> Cycles::through(Edge ends) const {
  if (!m_knots.share_cycle(ends.from, ends.to)) {
    return {};
  }
  std::vector<NodeId> files = m_chains.cycle_through(ends.from, ends.to);
  const auto name_of = [&](NodeId file) -> const std::string& { return m_graph.files[file].name; };
  std::rotate(files.begin(), std::ranges::min_element(files, {}, name_of), files.end());
  return files;
}

std::vector<std::vector<NodeId>> Cycles::all() const {
  std::vector<std::vector<NodeId>> cycles;
  std::unordered_set<NodeId> shown;
  for (const IncludeGraph::Include& include : m_graph.includes) {
    const NodeId knot = m_knots.component_of(include.edge.from);
    if (std::vector<NodeId> cycle =
            shown.contains(knot) ? std::vector<NodeId>() : through(include.edge);
        !cycle.empty()) {
      shown.insert(knot);
      cycles.push_back(std::move(cycle));
    }
  }
  return cycles;
}

} // namespace doxdiff

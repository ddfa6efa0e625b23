#include "structure/possible_reach.hpp"

#include "model/reachability.hpp"

namespace doxdiff {

PossibleReach::PossibleReach(const IncludeGraph& graph, Certainty certainty)
    : m_graph(graph), m_chains(graph, certainty) {
  std::vector<Edge> edges;
  std::vector<NodeId> guarded;
  for (const IncludeGraph::Include& include : graph.includes) {
    if (counts_as(certainty, include) && !graph.files[include.edge.to].external) {
      edges.push_back(include.edge);
      if (include.written != nullptr &&
          !any_of(include.written->guards, [](const Guard& guard) { return guard.covers({}); })) {
        guarded.push_back(include.edge.from);
      }
    }
  }
  const Reachability reachability(graph.files.size(), edges);
  const auto weights = transformed(graph.files, [](const IncludeGraph::File& file) {
    return std::size_t{file.is_header ? 1U : 0U};
  });
  m_upper_bounds = reachability.sum_reached(weights);
  std::ranges::transform(m_upper_bounds, weights, m_upper_bounds.begin(), std::minus());
  m_meets_guard = reachability.reach_any(guarded);
}

std::size_t PossibleReach::count(NodeId file) const {
  const auto is_other_header = [&](NodeId other) {
    return other != file && m_graph.files[other].is_header;
  };
  return m_meets_guard[file]
             ? m_chains.find({{&file, 1}, is_other_header, [](NodeId /*file*/) { return true; }})
                   .size()
             : m_upper_bounds[file];
}

} // namespace doxdiff

#include "link/graphs/call_graphs.hpp"

#include "link/deduce/edge_deduction.hpp"

namespace doxdiff {

RelationGraph link_call_graphs(const std::vector<GraphView>& views,
                               const std::vector<NodeId>& functions) {
  if (views.empty()) {
    return {};
  }
  const Deduction deduction =
      deduce_edges(views, std::vector<bool>(functions.size()), RelationGraph());
  const EdgePool& pool = deduction.pool;
  RelationGraph graph;
  for (const Direction direction : {Direction::forward, Direction::backward}) {
    // A name is limited only when each of its overloads is.
    std::map<NodeId, std::optional<Bound>> bounds;
    for (NodeId overload = 0; overload < functions.size(); ++overload) {
      auto& merged = bounds.try_emplace(functions[overload], Bound()).first->second;
      const auto bound = pool.bound(direction, overload);
      merged = bound ? merged : std::nullopt;
      for (std::size_t i = 0; merged && bound && i < bound->undecided.size(); ++i) {
        merged->undecided.push_back(functions[bound->undecided[i]]);
      }
      for (const NodeId callee : pool.proven(Direction::forward, overload)) {
        if (!pool.is_disputed(Direction::forward, overload, callee)) {
          graph.add_edge({functions[overload], functions[callee]});
        }
      }
    }
    for (auto& [function, bound] : bounds) {
      if (bound) {
        sort_unique(bound->undecided);
        direction == Direction::forward ? graph.bound_successors(function, *bound)
                                        : graph.bound_predecessors(function, *bound);
      }
    }
  }
  graph.set_covered();
  return graph;
}

} // namespace doxdiff

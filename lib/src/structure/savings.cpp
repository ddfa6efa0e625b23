#include "structure/savings.hpp"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/dominator_tree.hpp>

namespace doxdiff {
namespace {

/// What a header reaches, with a vertex in the middle of each include: all that this vertex
/// dominates goes when the include is cut.
struct Reached {
  boost::adjacency_list<boost::vecS, boost::vecS, boost::bidirectionalS> graph;
  /// For each vertex, in the order of a search by breadth. Only those of includes have both ends.
  std::vector<Saving> vertices;
};

Reached reached_from(const WeighedGraph& weighed, NodeId header) {
  Reached reached;
  const auto add_vertex = [&](Saving own) {
    reached.vertices.push_back(own);
    return boost::add_vertex(reached.graph);
  };
  std::unordered_map<NodeId, std::size_t> vertex_of{{header, add_vertex({{header}})}};
  for (std::size_t vertex = 0; vertex < reached.vertices.size(); ++vertex) {
    const Edge ends = reached.vertices[vertex].include;
    if (ends.to != no_node) {
      continue;
    }
    for (const NodeId next : weighed.successors(ends.from)) {
      std::size_t source = vertex;
      if (weighed.is_file(next)) {
        source = add_vertex({{ends.from, next}});
        boost::add_edge(vertex, source, reached.graph);
      }
      if (!vertex_of.contains(next)) {
        vertex_of[next] =
            add_vertex({{next}, weighed.is_header(next) ? 1U : 0U, weighed.lines_of(next)});
      }
      boost::add_edge(source, vertex_of[next], reached.graph);
    }
  }
  return reached;
}

} // namespace

std::vector<Saving> savings_for(const WeighedGraph& graph, NodeId header, Measure measure) {
  Reached reached = reached_from(graph, header);
  std::vector<Saving>& savings = reached.vertices;
  std::vector<std::size_t> dominators(savings.size(), decltype(reached.graph)::null_vertex());
  boost::lengauer_tarjan_dominator_tree(
      reached.graph, 0,
      boost::make_iterator_property_map(dominators.begin(),
                                        boost::get(boost::vertex_index, reached.graph)));
  // The search has met each vertex after its dominator.
  for (std::size_t vertex = savings.size() - 1; vertex > 0; --vertex) {
    savings[dominators[vertex]].headers += savings[vertex].headers;
    savings[dominators[vertex]].lines += savings[vertex].lines;
  }
  const auto amount = measure == Measure::lines ? &Saving::lines : &Saving::headers;
  std::erase_if(savings, [&](const Saving& saving) {
    return saving.include.to == no_node || saving.*amount == 0;
  });
  std::ranges::stable_sort(savings, std::greater(), amount);
  return std::move(savings);
}

} // namespace doxdiff

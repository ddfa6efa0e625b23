#include "diff/graph/merged_graph.hpp"

namespace doxdiff {

MergedEdges merge_edges(const Sets& sets, Relation relation, const Alignment& aligned,
                        const EdgeDiff& changed) {
  std::vector<Edge> all;
  for (const Side side : both_sides) {
    for (const Edge edge : sets[side]->graph(relation).edges()) {
      all.push_back({aligned.match_of[side][edge.from], aligned.match_of[side][edge.to]});
    }
  }
  sort_unique(all);
  MergedEdges merged;
  for (const Edge edge : all) {
    const Difference* change = changed.find(edge);
    const auto is = [&](ChangeType type) {
      return change != nullptr && change->is_confirmed() && change->change == type;
    };
    merged.push_back({edge.from, edge.to, !is(ChangeType::added), !is(ChangeType::removed)});
  }
  return merged;
}

std::vector<Edge> edges_on(Side side, const MergedEdges& merged) {
  std::vector<Edge> edges;
  for (const MergedGraph::Edge& edge : merged) {
    if (side == Side::old_ ? edge.in_old : edge.in_new) {
      edges.push_back({edge.from, edge.to});
    }
  }
  return edges;
}

MergedGraph named_graph(const Roster& nodes, const MergedEdges& merged) {
  const std::vector<Match>& matches = nodes.matches;
  MergedGraph graph;
  std::vector<std::uint32_t> place(matches.size(), no_node);
  for (NodeId i = 0; i < matches.size(); ++i) {
    const Match& match = matches[i];
    const auto exists = [&](Side side) { return match.on(side) || !nodes.evidence[i].is_absent(); };
    if (!match.opaque) {
      place[i] = static_cast<std::uint32_t>(graph.nodes.size());
      graph.nodes.push_back(
          {match.name, exists(Side::old_), exists(Side::new_), nodes.is_public[i], match.external});
    }
  }
  for (const MergedGraph::Edge& edge : merged) {
    if (place[edge.from] != no_node && place[edge.to] != no_node) {
      graph.edges.push_back({place[edge.from], place[edge.to], edge.in_old, edge.in_new});
    }
  }
  return graph;
}

} // namespace doxdiff

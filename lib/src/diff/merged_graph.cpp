#include "diff/merged_graph.hpp"

namespace doxdiff {

MergedEdges merge_edges(const Comparison& comparison, Relation relation) {
  const Alignment& aligned = comparison.aligned(domain_of(relation));
  std::vector<Edge> all;
  for (const Side side : both_sides) {
    for (const Edge edge : comparison.sets[side]->graph(relation).edges()) {
      all.push_back({aligned.match_of[side][edge.from], aligned.match_of[side][edge.to]});
    }
  }
  sort_unique(all);
  MergedEdges merged;
  for (const Edge edge : all) {
    const std::size_t* place = lookup(comparison.changed_edges(relation), edge);
    const Change* change = place == nullptr ? nullptr : &comparison.result.changes[*place];
    const auto is = [&](ChangeType type) {
      return change != nullptr && change->confirmed && change->change == type;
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

MergedGraph named_graph(const Comparison& comparison, Domain domain, const MergedEdges& merged) {
  const std::vector<Match>& matches = comparison.aligned(domain).matches;
  MergedGraph graph;
  std::vector<std::uint32_t> place(matches.size(), no_node);
  for (NodeId i = 0; i < matches.size(); ++i) {
    const Match& match = matches[i];
    const auto exists = [&](Side side) {
      return match.on(side) || !comparison.verdict(domain, i).is_absent();
    };
    if (!match.opaque) {
      place[i] = static_cast<std::uint32_t>(graph.nodes.size());
      graph.nodes.push_back({match.name, exists(Side::old_), exists(Side::new_),
                             comparison.is_public(domain, i), match.external});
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

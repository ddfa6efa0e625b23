#include "diff/graph/merged_graph.hpp"

#include "support/paths.hpp"

namespace doxdiff {
namespace {

IncludeGraph::File file_on(Side side, NodeId id, const Sets& sets, const Roster& files) {
  const Match& match = files.matches[id];
  // What may be there unseen is taken as the other side has it.
  const Side shown = match.on(side) ? side : other(side);
  const std::size_t* lines = lookup(sets[shown]->compiled_lines, match.node[shown]);
  return {.name = match.name_on(side),
          .exists = !match.opaque &&
                    (match.on(side) || !files.evidence[id].is_absent() || match.external),
          .external = match.external,
          .is_header =
              !match.external && !match.opaque && file_role(match.name) == FileRole::header,
          .is_public = files.is_public[id],
          .lines = lines == nullptr ? std::nullopt : std::optional(*lines)};
}

} // namespace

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

Both<IncludeGraph> include_graphs_of(const Sets& sets, const Roster& files,
                                     const EdgeDiff& changed) {
  Both<IncludeGraph> graphs;
  for (NodeId id = 0; id < files.matches.size(); ++id) {
    for (const Side side : both_sides) {
      graphs[side].files.push_back(file_on(side, id, sets, files));
    }
  }
  for (const MergedGraph::Edge& merged : merge_edges(sets, Relation::includes, files, changed)) {
    const Edge edge{merged.from, merged.to};
    const Difference* change = changed.find(edge);
    const bool is_confirmed = change != nullptr && change->is_confirmed();
    Both<IncludeGraph::Include> own;
    for (const Side side : both_sides) {
      const Edge there{files.matches[edge.from].node[side], files.matches[edge.to].node[side]};
      own[side] = {edge, lookup(sets[side]->written_includes, there),
                   sets[side]->graph(Relation::includes).has_edge(there),
                   sets[side]->compiles(there)};
    }
    for (const Side side : both_sides) {
      IncludeGraph::Include include = own[side];
      if (!is_confirmed) {
        // With no change to explain it, the sides must not differ.
        const WrittenInclude* written =
            own.new_.written != nullptr ? own.new_.written : own.old_.written;
        include.written = include.written != nullptr ? include.written : written;
        include.is_compiled = written == nullptr || written->is_compiled;
      }
      if (include.is_proven || !is_confirmed) {
        graphs[side].includes.push_back(include);
      }
    }
  }
  return graphs;
}

MergedEdges compiled_edges(const Both<IncludeGraph>& graphs) {
  const auto is_compiled = [&](Side side, Edge edge) {
    const IncludeGraph::Include* include = graphs[side].find(edge);
    return include != nullptr && include->is_compiled;
  };
  std::vector<Edge> all = transformed(graphs.old_.includes, &IncludeGraph::Include::edge);
  append(all, transformed(graphs.new_.includes, &IncludeGraph::Include::edge));
  sort_unique(all);
  MergedEdges merged = transformed(all, [&](Edge edge) {
    return MergedGraph::Edge{edge.from, edge.to, is_compiled(Side::old_, edge),
                             is_compiled(Side::new_, edge)};
  });
  std::erase_if(merged, [](const MergedGraph::Edge& edge) { return !edge.in_old && !edge.in_new; });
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

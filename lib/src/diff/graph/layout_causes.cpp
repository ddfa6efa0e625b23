#include "diff/graph/layout_causes.hpp"

#include "diff/comparable/coverage.hpp"

namespace doxdiff {
namespace {

std::vector<Relation> relations_in(GraphKind kind) {
  return kind == GraphKind::collaboration ? std::vector{Relation::uses, Relation::inherits}
                                          : std::vector{relation_of(kind)};
}

bool holds(const std::vector<NodeId>& sorted, NodeId node) {
  return std::ranges::binary_search(sorted, node);
}

std::vector<NodeId> nodes_of(const Drawing& drawing) {
  auto nodes = transformed(drawing.boxes, &Box::node);
  std::erase(nodes, no_node);
  sort_unique(nodes);
  return nodes;
}

} // namespace

LayoutCauses::LayoutCauses(const Sets& sets, const PerDomain<Roster>& nodes,
                           const PerRelation<EdgeDiff>& edges)
    : m_sets(sets), m_nodes(nodes), m_edges(edges) {
  for (const Difference& edge : edges[Relation::includes].differences) {
    if (edge.to == unnamed_header) {
      m_unnamed[edge.from] = &edge;
    }
  }
  const Roster& files = nodes[Domain::file];
  for (const Side side : both_sides) {
    for (const auto& [own, written] : sets[side]->written_includes) {
      const Edge there{files.of(side, own.from).node[other(side)],
                       files.of(side, own.to).node[other(side)]};
      if (!written.is_documented && sets[other(side)]->graph(Relation::includes).has_edge(there) &&
          sets[other(side)]->documents(there)) {
        m_redrawn.insert(files.match_of[side][own.from]);
      }
    }
  }
}

std::vector<const Difference*> LayoutCauses::edges_inside(GraphKind kind,
                                                          const Drawn& drawn) const {
  // Only these draw what lies outside the project, and not the edges that lead away from their
  // root.
  const bool draws_external = kind == GraphKind::includes || domain_of(kind) == Domain::type;
  std::vector<const Difference*> inside;
  for (const Side side : both_sides) {
    for (const NodeId from : drawn[side]) {
      for (const Relation relation : relations_in(kind)) {
        const EdgeDiff& edges = m_edges[relation];
        for (auto edge = edges.places.lower_bound({from, 0});
             edge != edges.places.end() && edge->first.from == from; ++edge) {
          const Difference& found = edges.differences[edge->second];
          if (found.change == only_on(side) && is_drawn(side, relation, edge->first) &&
              (holds(drawn[side], edge->first.to) || (found.external && draws_external))) {
            inside.push_back(&found);
          }
        }
      }
      const Difference* const* unnamed =
          kind == GraphKind::includes && !m_unnamed.empty()
              ? lookup(m_unnamed, m_nodes[Domain::file].matches[from].name)
              : nullptr;
      if (unnamed != nullptr && (*unnamed)->change == only_on(side)) {
        inside.push_back(*unnamed);
      }
    }
  }
  return inside;
}

/// Doxygen draws none of the includes that only a file's text shows.
bool LayoutCauses::is_drawn(Side side, Relation relation, Edge matched) const {
  const std::vector<Match>& files = m_nodes[Domain::file].matches;
  return relation != Relation::includes ||
         m_sets[side]->documents({files[matched.from].node[side], files[matched.to].node[side]});
}

/// Whether the set tells of each edge that could be in the drawing whether it is there.
bool LayoutCauses::has_only_known_edges(Side side, const Drawing& drawing) const {
  // These draw edges that no relation keeps, such as those between the root's subdirectories.
  if (drawing.kind == GraphKind::directory || drawing.kind == GraphKind::group) {
    return false;
  }
  const Snapshot& set = *m_sets[side];
  const std::vector<NodeId> nodes = nodes_of(drawing);
  const bool has_unnamed =
      any_of(drawing.boxes, [](const Box& box) { return box.node == no_node; });
  return all_of(relations_in(drawing.kind), [&](Relation relation) {
    return all_of(nodes, [&](NodeId from) {
      const Bound* bound = set.graph(relation).successor_bound(from);
      if (relation == Relation::includes &&
          m_redrawn.contains(m_nodes[Domain::file].match_of[side][from])) {
        return false;
      }
      if (has_unnamed && (bound == nullptr || !bound->covers_external)) {
        return false;
      }
      return all_of(bound != nullptr ? bound->undecided : nodes, [&](NodeId to) {
        return to == from || !holds(nodes, to) ||
               set.edge_presence(relation, {from, to}) != Presence::unknown;
      });
    });
  });
}

std::vector<LayoutCause> LayoutCauses::other_causes(const LayoutChange& change) const {
  std::vector<LayoutCause> causes;
  if (parsers_differ(m_sets)) {
    causes.push_back(LayoutCause::doxygen);
  }
  if (layout_engines_differ(m_sets)) {
    causes.push_back(LayoutCause::graphviz);
  }
  const std::size_t resized = count_if(change.shifts, std::mem_fn(&Shift::resized));
  // The frame of a directory grows with what it holds.
  if (causes.empty() && resized > 0 && change.type != GraphKind::directory) {
    causes.push_back(resized > 1 && 2 * resized > change.shifts.size() + change.others.size()
                         ? LayoutCause::lettering
                         : LayoutCause::label);
  }
  return causes;
}

LayoutChange LayoutCauses::explained(LayoutChange change,
                                     const Both<const Drawing*>& drawings) const {
  const Roster& roster = m_nodes[domain_of(change.type)];
  Drawn drawn;
  for (const Side side : both_sides) {
    for (const Box& box : drawings[side]->boxes) {
      if (box.node != no_node) {
        drawn[side].push_back(roster.match_of[side][box.node]);
      }
    }
    sort_unique(drawn[side]);
  }
  const std::vector<const Difference*> edges = edges_inside(change.type, drawn);
  for (const Difference* edge : edges) {
    change.causes.push_back(edge->id);
  }
  for (const Side side : both_sides) {
    for (const NodeId match : drawn[side]) {
      if (const std::string* cause = lookup(roster.causes, match);
          cause != nullptr && !cause->empty()) {
        change.causes.push_back(*cause);
      }
    }
  }
  sort_unique(change.causes);
  change.other_causes = other_causes(change);

  const bool has_other_boxes = any_of(change.others, [](const Shift& box) {
    return box.old_box == Rect() || box.new_box == Rect();
  });
  // Some parsers leave out the boxes that have no link.
  const bool counts_differ = change.old_unnamed != change.new_unnamed;
  if (has_other_boxes || (counts_differ && !parsers_differ(m_sets)) ||
      any_of(edges, std::mem_fn(&Difference::is_confirmed))) {
    change.structure_changed = true;
  } else if (edges.empty() && !counts_differ && all_of(both_sides, [&](Side side) {
               return has_only_known_edges(side, *drawings[side]);
             })) {
    change.structure_changed = false;
  }
  return change;
}

} // namespace doxdiff

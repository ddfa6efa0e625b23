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

LayoutCauses::LayoutCauses(const Sets& sets, const LayoutNames& names,
                           const PerDomain<Roster>& nodes, const PerRelation<EdgeDiff>& edges)
    : m_sets(sets), m_changes(names.all().size()) {
  for (const EdgeDiff& changed : edges) {
    append(m_ids, transformed(changed.differences, &Difference::id));
  }
  for (const Roster& roster : nodes) {
    append(m_ids, transformed(roster.causes, [](const auto& entry) { return entry.second; }));
  }
  sort_unique(m_ids);
  for (const Domain domain : all_domains) {
    for (const auto& [match, id] : nodes[domain].causes) {
      if (!id.empty()) {
        m_changes[names.of_match(domain, match)].own = place_of(id);
      }
    }
  }
  for (const Relation relation : all_relations) {
    add_edges(relation, names, nodes[domain_of(relation)], edges[relation]);
  }
  find_redrawn_files(nodes[Domain::file]);
}

std::uint32_t LayoutCauses::place_of(const std::string& id) const {
  return static_cast<std::uint32_t>(std::ranges::lower_bound(m_ids, id) - m_ids.begin());
}

void LayoutCauses::add_edge(NameId from, Relation relation, NameId to, const Difference& edge) {
  for (const Side side : both_sides) {
    if (edge.change == only_on(side)) {
      m_changes[from].leaving.push_back({relation, side, to, edge.external || to == no_node,
                                         edge.is_confirmed(), place_of(edge.id)});
    }
  }
}

void LayoutCauses::add_edges(Relation relation, const LayoutNames& names, const Roster& nodes,
                             const EdgeDiff& edges) {
  const auto name_of = [&](NodeId match) { return names.of_match(domain_of(relation), match); };
  for (const auto& [edge, place] : edges.places) {
    const Side side = edges.side_of(edge);
    // Doxygen draws none of the includes that only a file's text shows.
    if (relation != Relation::includes ||
        m_sets[side]->documents(
            {nodes.matches[edge.from].node[side], nodes.matches[edge.to].node[side]})) {
      add_edge(name_of(edge.from), relation, name_of(edge.to), edges.differences[place]);
    }
  }
  StringMap<const Difference*> to_unnamed;
  for (const Difference& edge : edges.differences) {
    if (relation == Relation::includes && edge.to == unnamed_header) {
      to_unnamed[edge.from] = &edge;
    }
  }
  for (NodeId match = 0; !to_unnamed.empty() && match < nodes.matches.size(); ++match) {
    if (const Difference* const* edge = lookup(to_unnamed, nodes.matches[match].name)) {
      add_edge(name_of(match), relation, no_node, **edge);
    }
  }
}

void LayoutCauses::find_redrawn_files(const Roster& files) {
  for (const Side side : both_sides) {
    const Snapshot& other_set = *m_sets[other(side)];
    for (const auto& [own, written] : m_sets[side]->written_includes) {
      const Edge there{files.of(side, own.from).node[other(side)],
                       files.of(side, own.to).node[other(side)]};
      if (!written.is_documented && other_set.graph(Relation::includes).has_edge(there) &&
          other_set.documents(there)) {
        m_redrawn[side].insert(own.from);
        m_redrawn[other(side)].insert(there.from);
      }
    }
  }
}

std::vector<LayoutCauses::ChangedEdge>
LayoutCauses::edges_inside(GraphKind kind, const Both<std::vector<NameId>>& drawn) const {
  // Only these draw what lies outside the project, and not the edges that lead away from their
  // root.
  const bool draws_external = kind == GraphKind::includes || domain_of(kind) == Domain::type;
  const std::vector<Relation> relations = relations_in(kind);
  std::vector<ChangedEdge> inside;
  for (const Side side : both_sides) {
    for (const NameId from : drawn[side]) {
      for (const ChangedEdge& edge : m_changes[from].leaving) {
        if (edge.side == side && has(relations, edge.relation) &&
            ((edge.is_external && draws_external) || holds(drawn[side], edge.to))) {
          inside.push_back(edge);
        }
      }
    }
  }
  return inside;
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
      if (relation == Relation::includes && m_redrawn[side].contains(from)) {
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

LayoutChange LayoutCauses::explained(LayoutChange change, const Both<const Drawing*>& drawings,
                                     const Both<std::vector<NameId>>& drawn) const {
  const std::vector<ChangedEdge> edges = edges_inside(change.type, drawn);
  std::vector<std::uint32_t> causes = transformed(edges, &ChangedEdge::id);
  for (const Side side : both_sides) {
    for (const NameId name : drawn[side]) {
      if (const std::optional<std::uint32_t> own = m_changes[name].own) {
        causes.push_back(*own);
      }
    }
  }
  sort_unique(causes);
  change.causes = transformed(causes, [&](std::uint32_t place) { return m_ids[place]; });
  change.other_causes = other_causes(change);

  const bool has_other_boxes = any_of(change.others, [](const Shift& box) {
    return box.old_box == Rect() || box.new_box == Rect();
  });
  // Some parsers leave out the boxes that have no link.
  const bool counts_differ = change.old_unnamed != change.new_unnamed;
  if (has_other_boxes || (counts_differ && !parsers_differ(m_sets)) ||
      any_of(edges, std::mem_fn(&ChangedEdge::is_confirmed))) {
    change.structure_changed = true;
  } else if (edges.empty() && !counts_differ && all_of(both_sides, [&](Side side) {
               return has_only_known_edges(side, *drawings[side]);
             })) {
    change.structure_changed = false;
  }
  return change;
}

} // namespace doxdiff

#include "report/graph/surroundings.hpp"

#include "model/change.hpp"

#include <tuple>

namespace doxdiff {

std::string_view to_string(PartState state) {
  static constexpr std::array<std::string_view, 4> names{"unchanged", "added", "dropped",
                                                         "unconfirmed"};
  return names.at(static_cast<std::size_t>(state));
}

std::vector<const Change*> ranked_edges(const ChangeSet& changes) {
  auto edges = filtered(pointers_to(changes.changes), [&](const Change* change) {
    return change->relation == Relation::includes || change->relation == Relation::inherits;
  });
  const auto key = [](const Change* edge) {
    return std::tuple(edge->confirmed, affected_by(*edge), edge->severity, edge->cause.empty(),
                      edge->is_public, !edge->external);
  };
  std::ranges::stable_sort(edges,
                           [&](const Change* a, const Change* b) { return key(a) > key(b); });
  return edges;
}

Surroundings::Surroundings(const ChangeSet& changes, Relation relation)
    : m_graph(relation == Relation::includes ? changes.include_graph : changes.inheritance_graph),
      m_relation(relation), m_short_names(changes), m_outgoing(m_graph.nodes.size()),
      m_incoming(m_graph.nodes.size()) {
  for (const MergedGraph::Node& node : m_graph.nodes) {
    (node.external ? m_external_places : m_places)
        .emplace(node.name, static_cast<std::uint32_t>(m_node_states.size()));
    m_node_states.push_back(!node.in_old   ? PartState::added
                            : !node.in_new ? PartState::dropped
                                           : PartState::unchanged);
  }
  for (const MergedGraph::Edge& edge : m_graph.edges) {
    m_outgoing[edge.from].push_back(edge);
    m_incoming[edge.to].push_back(edge);
  }
  // The merged graph has what is unconfirmed on both sides, but it must not be drawn as unchanged.
  for (const Change& change : changes.changes) {
    const bool comes_or_goes =
        change.change == ChangeType::added || change.change == ChangeType::removed;
    if (change.relation == relation) {
      m_changed[change.from].push_back(&change);
    } else if (const auto node = node_named(change.name);
               node && comes_or_goes && !change.confirmed) {
      m_node_states[*node] = PartState::unconfirmed;
    }
  }
}

std::optional<std::uint32_t> Surroundings::node_named(std::string_view name) const {
  const std::uint32_t* place = lookup(m_places, name);
  return place == nullptr ? std::nullopt : std::optional(*place);
}

std::optional<std::uint32_t> Surroundings::target_of(const Change& edge) const {
  const std::uint32_t* place = lookup(edge.external ? m_external_places : m_places, edge.to);
  return place == nullptr ? std::nullopt : std::optional(*place);
}

PathTree Surroundings::paths_to(std::uint32_t end, bool on_new_side) const {
  PathTree tree{{end}, {{end, end}}};
  for (std::size_t i = 0; i < tree.order.size(); ++i) {
    for (const MergedGraph::Edge& edge : m_incoming[tree.order[i]]) {
      if ((on_new_side ? edge.in_new : edge.in_old) &&
          tree.next.emplace(edge.from, edge.to).second) {
        tree.order.push_back(edge.from);
      }
    }
  }
  return tree;
}

AffectedNodes Surroundings::affected_by(const Change& edge) const {
  const auto source = node_named(edge.from);
  if (!source) {
    return {};
  }
  const bool added = edge.change == ChangeType::added;
  AffectedNodes affected{{}, paths_to(*source, added)};
  if (!edge.impact || edge.impact->affected == 0) {
    return affected;
  }
  const auto target = target_of(edge);
  const PathTree anyway = target ? paths_to(*target, !added) : PathTree();
  for (const std::uint32_t node : affected.paths.order) {
    if (m_node_states[node] == PartState::unchanged && !anyway.next.contains(node)) {
      affected.nodes.push_back(node);
    }
  }
  if (affected.nodes.size() != edge.impact->affected) {
    affected.nodes.clear();
  }
  return affected;
}

} // namespace doxdiff

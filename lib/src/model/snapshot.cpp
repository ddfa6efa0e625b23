#include "model/snapshot.hpp"

namespace doxdiff {

NodeId NodeTable::intern(Node node) {
  const auto [entry, added] =
      (node.external ? m_external_ids : m_project_ids).try_emplace(node.name, size());
  if (added) {
    m_nodes.push_back(std::move(node));
  }
  return entry->second;
}

NodeId NodeTable::find(std::string_view name) const {
  const NodeId* id = lookup(m_project_ids, name);
  return id == nullptr ? no_node : *id;
}

NodeId NodeTable::find_external(std::string_view name) const {
  const NodeId* id = lookup(m_external_ids, name);
  return id == nullptr ? no_node : *id;
}

std::span<const Symbol> Snapshot::members_of(std::string_view scope) const {
  const auto first = std::partition_point(
      symbols.begin(), symbols.end(), [&](const Symbol& symbol) { return symbol.scope < scope; });
  return {first, std::partition_point(first, symbols.end(),
                                      [&](const Symbol& symbol) { return symbol.scope == scope; })};
}

std::span<const Symbol> Snapshot::named(std::string_view scope, std::string_view name) const {
  const std::span<const Symbol> members = members_of(scope);
  const auto first = std::partition_point(members.begin(), members.end(),
                                          [&](const Symbol& symbol) { return symbol.name < name; });
  return {first, std::partition_point(first, members.end(),
                                      [&](const Symbol& symbol) { return symbol.name == name; })};
}

Presence Snapshot::edge_presence(Relation relation, Edge edge) const {
  const RelationGraph& edges = graph(relation);
  if (edges.has_edge(edge)) {
    return Presence::present;
  }
  const NodeTable& table = nodes(domain_of(relation));
  const auto nameless = [&](NodeId node) { return table[node].form == NameForm::opaque; };
  const auto excludes = [&](const Bound* bound, NodeId other, const auto& neighbours) {
    if (bound == nullptr || has(bound->undecided, other)) {
      return false;
    }
    // What the set does not know by name may be one of its nameless neighbours.
    return other != no_node ||
           (!any_of(bound->undecided, nameless) && !any_of(neighbours(), nameless));
  };
  const bool absent = excludes(edges.successor_bound(edge.from), edge.to,
                               [&] { return edges.successors(edge.from); }) ||
                      excludes(edges.predecessor_bound(edge.to), edge.from,
                               [&] { return edges.predecessors(edge.to); });
  return absent ? Presence::absent : Presence::unknown;
}

bool Snapshot::rules_out_include_path(NodeId from, NodeId to, bool to_is_external) const {
  const RelationGraph& includes = graph(Relation::includes);
  std::vector<NodeId> open{from};
  std::unordered_set<NodeId> seen{from};
  while (!open.empty()) {
    const NodeId file = open.back();
    open.pop_back();
    if (files()[file].external) {
      continue;
    }
    const Bound* bound = includes.successor_bound(file);
    if (bound == nullptr || (to_is_external && !bound->covers_external)) {
      return false;
    }
    for (const auto& next : {includes.successors(file), bound->undecided}) {
      std::copy_if(next.begin(), next.end(), std::back_inserter(open),
                   [&](NodeId found) { return seen.insert(found).second; });
    }
  }
  return !seen.contains(to);
}

} // namespace doxdiff

#include "model/snapshot.hpp"

#include <doxdiff/change_set.hpp>

namespace doxdiff {
namespace {

template <typename Value, std::size_t size, typename Enum>
Value pick(const std::array<Value, size>& values, Enum which) {
  return values.at(static_cast<std::size_t>(which));
}

} // namespace

std::string_view to_string(Relation relation) {
  return pick(std::array{"includes", "inherits", "uses", "calls", "directory", "group"}, relation);
}

std::string_view to_string(GraphKind kind) {
  return pick(std::array{"includes", "included-by", "inheritance", "collaboration", "hierarchy",
                         "calls", "callers", "directory", "group"},
              kind);
}

std::string_view to_string(ChangeType type) {
  return pick(std::array{"added", "removed", "renamed", "changed", "deprecated"}, type);
}

std::string_view to_string(Severity severity) {
  return pick(std::array{"info", "notable", "breaking"}, severity);
}

std::string_view to_string(Bump bump) {
  return pick(std::array{"none", "patch", "minor", "major"}, bump);
}

Domain domain_of(Relation relation) {
  return pick(std::array{Domain::file, Domain::type, Domain::type, Domain::function,
                         Domain::directory, Domain::group},
              relation);
}

Relation relation_of(GraphKind kind) {
  return pick(std::array{Relation::includes, Relation::includes, Relation::inherits, Relation::uses,
                         Relation::inherits, Relation::calls, Relation::calls, Relation::directory,
                         Relation::group},
              kind);
}

Domain domain_of(GraphKind kind) {
  return domain_of(relation_of(kind));
}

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

DocSet::DocSet(std::shared_ptr<const Snapshot> snapshot) : m_snapshot(std::move(snapshot)) {}

const SetSummary& DocSet::summary() const {
  return m_snapshot->summary;
}

const std::vector<Diagnostic>& DocSet::diagnostics() const {
  return m_snapshot->diagnostics;
}

} // namespace doxdiff

#include "model/snapshot.hpp"

namespace doxdiff {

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

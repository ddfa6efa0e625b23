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

} // namespace doxdiff

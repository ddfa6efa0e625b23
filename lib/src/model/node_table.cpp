#include "model/node_table.hpp"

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

} // namespace doxdiff

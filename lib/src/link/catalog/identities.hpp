#pragma once

#include "model/node_table.hpp"

namespace doxdiff {

/// A set's nodes, and which of them each page is about. Page names change while the code stands
/// still, so that a node is never known by one.
class Identities {
public:
  /// `no_node` for a page that has not been named.
  NodeId find(Domain domain, std::string_view page) const {
    const NodeId* id = lookup(m_pages[domain], page);
    return id == nullptr ? no_node : *id;
  }

  /// Names a page, unless it has a name already.
  NodeId add(Domain domain, std::string_view page, Node node) {
    NodeId id = find(domain, page);
    if (id == no_node) {
      id = tables[domain].intern(std::move(node));
      if (!page.empty()) {
        m_pages[domain].emplace(page, id);
      }
    }
    return id;
  }

  NodeId external(Domain domain, std::string name) {
    Node node;
    node.name = std::move(name);
    node.external = true;
    return tables[domain].intern(std::move(node));
  }

  const NodeTable& files() const { return tables[Domain::file]; }

  PerDomain<NodeTable> tables;

private:
  PerDomain<StringMap<NodeId>> m_pages;
};

} // namespace doxdiff

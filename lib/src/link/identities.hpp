#pragma once

#include "model/snapshot.hpp"

namespace doxdiff {

/// Knows which node each page is about. Page names change while the code stands still, so they
/// go no further than linking.
class Identities {
public:
  explicit Identities(Snapshot& snapshot) : m_snapshot(snapshot) {}

  /// `no_node` for a page that has not been named.
  NodeId find(Domain domain, std::string_view page) const {
    const NodeId* id = lookup(m_pages.at(static_cast<std::size_t>(domain)), page);
    return id == nullptr ? no_node : *id;
  }

  /// Names a page, unless it has a name already.
  NodeId add(Domain domain, std::string_view page, Node node) {
    NodeId id = find(domain, page);
    if (id == no_node) {
      id = m_snapshot.nodes(domain).intern(std::move(node));
      if (!page.empty()) {
        m_pages.at(static_cast<std::size_t>(domain)).emplace(page, id);
      }
    }
    return id;
  }

  NodeId external(Domain domain, std::string name) {
    Node node;
    node.name = std::move(name);
    node.external = true;
    return m_snapshot.nodes(domain).intern(std::move(node));
  }

  /// The qualified name of each function, by "page#anchor".
  StringMap<std::string> function_names;

private:
  Snapshot& m_snapshot;
  std::array<StringMap<NodeId>, all_domains.size()> m_pages;
};

} // namespace doxdiff

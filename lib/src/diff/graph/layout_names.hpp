#pragma once

#include "diff/align/roster.hpp"

namespace doxdiff {

/// A place in `Layouts::names`.
using NameId = std::uint32_t;

/// Numbers the nodes of both sides and of all domains. Within a domain the numbers rise with the
/// names, so that a graph's shifts come out sorted.
class LayoutNames {
public:
  explicit LayoutNames(const PerDomain<Roster>& nodes);

  const std::vector<std::string>& all() const { return m_names; }
  NameId of_match(Domain domain, NodeId match) const { return m_of_match[domain][match]; }
  /// By the side's own ids of its nodes.
  std::span<const NameId> of_nodes(Side side, Domain domain) const {
    return m_of_node[domain][side];
  }
  bool is_on_both(NameId name) const { return m_is_on_both[name]; }

private:
  std::vector<std::string> m_names;
  std::vector<bool> m_is_on_both;
  PerDomain<std::vector<NameId>> m_of_match;
  PerDomain<Both<std::vector<NameId>>> m_of_node;
};

} // namespace doxdiff

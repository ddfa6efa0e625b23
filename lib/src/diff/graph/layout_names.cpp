#include "diff/graph/layout_names.hpp"

namespace doxdiff {

LayoutNames::LayoutNames(const PerDomain<Roster>& nodes) {
  for (const Domain domain : all_domains) {
    const std::vector<Match>& matches = nodes[domain].matches;
    std::vector<NodeId> order(matches.size());
    std::iota(order.begin(), order.end(), NodeId{0});
    std::ranges::stable_sort(order,
                             [&](NodeId a, NodeId b) { return matches[a].name < matches[b].name; });
    m_of_match[domain].resize(matches.size());
    for (const NodeId match : order) {
      m_of_match[domain][match] = static_cast<NameId>(m_names.size());
      m_names.push_back(matches[match].name);
      m_is_on_both.push_back(matches[match].on_both());
    }
    for (const Side side : both_sides) {
      m_of_node[domain][side] = transformed(nodes[domain].match_of[side], [&](NodeId match) {
        return match == no_node ? no_node : of_match(domain, match);
      });
    }
  }
}

} // namespace doxdiff

#include "diff/graph/impact.hpp"

#include "model/reachability.hpp"
#include "support/paths.hpp"

#include <array>
#include <set>

namespace doxdiff {
namespace {

/// How many of the words have each bit set. All 64 counts are kept in binary, a digit to a word.
std::array<std::size_t, 64> count_each_bit(const std::vector<std::uint64_t>& words) {
  std::array<std::uint64_t, 32> digits{};
  for (std::uint64_t carry : words) {
    for (std::size_t place = 0; carry != 0; ++place) {
      digits.at(place) ^= carry;
      carry &= ~digits.at(place);
    }
  }
  std::array<std::size_t, 64> counts{};
  for (std::size_t bit = 0; bit < counts.size(); ++bit) {
    for (std::size_t place = 0; place < digits.size(); ++place) {
      counts.at(bit) |= ((digits.at(place) >> bit) & 1U) << place;
    }
  }
  return counts;
}

class ImpactAssessor {
public:
  ImpactAssessor(EdgeDiff edges, const Both<std::vector<Edge>>& graphs, const Roster& nodes)
      : m_edges(std::move(edges)), m_matches(nodes.matches),
        m_graphs(graphs), m_reach{{m_matches.size(), graphs.old_},
                                  {m_matches.size(), graphs.new_}} {
    for (const Side side : both_sides) {
      m_reversed[side] = transformed(graphs[side], [](Edge edge) {
        return Edge{edge.to, edge.from};
      });
      std::ranges::sort(m_reversed[side]);
    }
  }

  EdgeDiff assess() {
    const std::vector<Edge> changed = filtered(m_edges.confirmed(), [&](Edge edge) {
      return std::ranges::binary_search(m_graphs.old_, edge) !=
             std::ranges::binary_search(m_graphs.new_, edge);
    });
    for (std::size_t first = 0; first < changed.size(); first += Reachability::batch_size) {
      count_affected(std::span(changed).subspan(
          first, std::min(Reachability::batch_size, changed.size() - first)));
    }
    return std::move(m_edges);
  }

private:
  /// A node is affected when it reaches the edge on the side that has it, and not its target on the
  /// other.
  void count_affected(std::span<const Edge> edges) {
    std::vector<NodeId> sources;
    std::vector<NodeId> targets;
    std::uint64_t added = 0;
    for (const Edge edge : edges) {
      added |= std::uint64_t{m_edges.side_of(edge) == Side::new_ ? 1U : 0U} << sources.size();
      sources.push_back(edge.from);
      targets.push_back(edge.to);
    }
    std::vector<std::uint64_t> affected(m_matches.size());
    for (const Side side : both_sides) {
      const std::vector<std::uint64_t> through = m_reach[side].reach(sources);
      const std::vector<std::uint64_t> anyway = m_reach[other(side)].reach(targets);
      for (std::size_t node = 0; node < affected.size(); ++node) {
        affected[node] |= m_matches[node].on_both() ? through[node] & ~anyway[node] &
                                                          (side == Side::new_ ? added : ~added)
                                                    : 0;
      }
    }
    const auto counts = count_each_bit(affected);
    for (std::size_t i = 0; i < edges.size(); ++i) {
      m_edges.at(edges[i]).impact = {counts.at(i), explaining_path(edges[i], [&](NodeId node) {
                                       return ((affected[node] >> i) & 1U) != 0;
                                     })};
    }
  }

  template <typename Test>
  std::vector<std::string> explaining_path(Edge edge, const Test& is_affected) {
    std::set<std::pair<bool, std::string>> starts;
    const std::vector<Edge>& reversed = m_reversed[m_edges.side_of(edge)];
    const auto [first, last] = std::equal_range(reversed.begin(), reversed.end(), edge,
                                                [](Edge a, Edge b) { return a.from < b.from; });
    for (const Edge back : std::span(first, last)) {
      const NodeId match = back.to;
      if (match != edge.from && !m_matches[match].opaque && is_affected(match)) {
        starts.emplace(file_role(m_matches[match].name) != FileRole::header, m_matches[match].name);
      }
    }
    std::vector<std::string> path{m_matches[edge.from].name, m_matches[edge.to].name};
    if (!starts.empty()) {
      path.insert(path.begin(), starts.begin()->second);
    }
    return path;
  }

  EdgeDiff m_edges;
  const std::vector<Match>& m_matches;
  const Both<std::vector<Edge>>& m_graphs;
  Both<Reachability> m_reach;
  Both<std::vector<Edge>> m_reversed;
};

} // namespace

EdgeDiff with_impact(EdgeDiff edges, const MergedEdges& merged, const Roster& nodes) {
  if (edges.places.empty()) {
    return edges;
  }
  const Both<std::vector<Edge>> graphs{edges_on(Side::old_, merged), edges_on(Side::new_, merged)};
  return ImpactAssessor(std::move(edges), graphs, nodes).assess();
}

} // namespace doxdiff

#include "diff/changes.hpp"
#include "diff/merged_graph.hpp"
#include "diff/reachability.hpp"
#include "model/change.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <bit>
#include <set>

namespace doxdiff {
namespace {

class ImpactAssessor {
public:
  ImpactAssessor(Comparison& comparison, Relation relation)
      : m_comparison(comparison), m_relation(relation), m_domain(domain_of(relation)),
        m_matches(comparison.aligned(m_domain).matches),
        m_merged(merge_edges(comparison, relation)), m_reach{{m_matches.size(),
                                                              edges_on(Side::old_, m_merged)},
                                                             {m_matches.size(),
                                                              edges_on(Side::new_, m_merged)}} {}

  void assess() {
    std::vector<Edge> changed;
    for (const auto& [edge, place] : m_comparison.changed_edges(m_relation)) {
      if (m_comparison.result.changes[place].confirmed) {
        changed.push_back(edge);
      }
    }
    for (std::size_t first = 0; first < changed.size(); first += Reachability::batch_size) {
      count_affected(std::span(changed).subspan(
          first, std::min(Reachability::batch_size, changed.size() - first)));
    }
    if (m_relation == Relation::includes && !changed.empty()) {
      count_reach();
      for (const Edge edge : changed) {
        apply_include_rules(edge);
        find_cycle(edge);
      }
    }
    ChangeSet& result = m_comparison.result;
    (m_relation == Relation::includes ? result.include_graph : result.inheritance_graph) =
        named_graph(m_comparison, m_domain, m_merged);
  }

private:
  Change& change_of(Edge edge) {
    return m_comparison.result.changes[m_comparison.changed_edges(m_relation).at(edge)];
  }
  Side side_of(Edge edge) {
    return change_of(edge).change == ChangeType::added ? Side::new_ : Side::old_;
  }
  bool is_header(NodeId match) const {
    return !m_matches[match].external && !m_matches[match].opaque &&
           file_role(m_matches[match].name) == FileRole::header;
  }

  /// A node is affected when it reaches the edge on the side that has it, and not its target on the
  /// other.
  void count_affected(std::span<const Edge> edges) {
    std::vector<NodeId> sources;
    std::vector<NodeId> targets;
    std::uint64_t added = 0;
    for (const Edge edge : edges) {
      added |= std::uint64_t{side_of(edge) == Side::new_ ? 1U : 0U} << sources.size();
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
    std::array<std::size_t, Reachability::batch_size> counts{};
    for (std::uint64_t bits : affected) {
      for (; bits != 0; bits &= bits - 1) {
        ++counts.at(static_cast<std::size_t>(std::countr_zero(bits)));
      }
    }
    for (std::size_t i = 0; i < edges.size(); ++i) {
      change_of(edges[i]).impact = {counts.at(i), explaining_path(edges[i], [&](NodeId node) {
                                      return ((affected[node] >> i) & 1U) != 0;
                                    })};
    }
  }

  template <typename Test>
  std::vector<std::string> explaining_path(Edge edge, const Test& is_affected) {
    const Side side = side_of(edge);
    std::set<std::pair<bool, std::string>> starts;
    for (const NodeId node :
         m_comparison.sets[side]->graph(m_relation).predecessors(m_matches[edge.from].node[side])) {
      const NodeId match = m_comparison.aligned(m_domain).match_of[side][node];
      if (match != edge.from && is_affected(match)) {
        starts.emplace(!is_header(match), m_matches[match].name);
      }
    }
    std::vector<std::string> path{m_matches[edge.from].name, m_matches[edge.to].name};
    if (!starts.empty()) {
      path.insert(path.begin(), starts.begin()->second);
    }
    return path;
  }

  void count_reach() {
    std::vector<NodeId> headers;
    for (NodeId match = 0; match < m_matches.size(); ++match) {
      if (is_header(match)) {
        headers.push_back(match);
      }
    }
    m_counts.resize(m_matches.size());
    for (std::size_t first = 0; first < headers.size(); first += Reachability::batch_size) {
      const auto batch = std::span(headers).subspan(
          first, std::min(Reachability::batch_size, headers.size() - first));
      std::uint64_t private_bits = 0;
      for (std::size_t i = 0; i < batch.size(); ++i) {
        private_bits |= std::uint64_t{m_comparison.public_files[batch[i]] ? 0U : 1U} << i;
      }
      for (const Side side : both_sides) {
        std::vector<std::uint64_t> reached = m_reach[side].reach(batch);
        for (std::size_t i = 0; i < batch.size(); ++i) {
          reached[batch[i]] &= ~(std::uint64_t{1} << i);
        }
        for (const NodeId header : headers) {
          ReachChange& count = m_counts[header];
          (side == Side::old_ ? count.old_reach : count.new_reach) +=
              static_cast<std::size_t>(std::popcount(reached[header]));
          (side == Side::old_ ? count.old_private : count.new_private) +=
              static_cast<std::size_t>(std::popcount(reached[header] & private_bits));
        }
      }
    }
    export_reach(headers);
  }

  void export_reach(const std::vector<NodeId>& headers) {
    std::vector<ReachChange>& changes = m_comparison.result.reach;
    for (const NodeId header : headers) {
      ReachChange count = m_counts[header];
      if (m_matches[header].on_both() && count.old_reach != count.new_reach) {
        count.header = m_matches[header].name;
        count.is_public = m_comparison.public_files[header];
        changes.push_back(std::move(count));
      }
    }
    const auto distance = [](const ReachChange& change) {
      return std::max(change.old_reach, change.new_reach) -
             std::min(change.old_reach, change.new_reach);
    };
    std::sort(changes.begin(), changes.end(), [&](const ReachChange& a, const ReachChange& b) {
      return distance(a) != distance(b) ? distance(a) > distance(b) : a.header < b.header;
    });
  }

  void find_cycle(Edge edge) {
    const Side side = side_of(edge);
    if (!m_reach[side].share_cycle(edge.from, edge.to) ||
        (edge.from != edge.to && m_reach[other(side)].share_cycle(edge.from, edge.to))) {
      return;
    }
    const NodeId head = m_matches[edge.to].node[side];
    const NodeId tail = m_matches[edge.from].node[side];
    const std::vector<NodeId> back =
        edge.from == edge.to ? std::vector{head}
                             : m_comparison.sets[side]->graph(m_relation).shortest_path(head, tail);
    CycleChange cycle{only_on(side), {}};
    for (const NodeId node : back) {
      cycle.files.push_back(m_comparison.files().of(side, node).name);
    }
    if (cycle.files.empty()) {
      return;
    }
    std::rotate(cycle.files.begin(), std::min_element(cycle.files.begin(), cycle.files.end()),
                cycle.files.end());
    if (!any_of(m_comparison.result.cycles, [&](const CycleChange& known) {
          return known.change == cycle.change && known.files == cycle.files;
        })) {
      m_comparison.result.cycles.push_back(std::move(cycle));
      if (side == Side::new_) {
        add_rule(change_of(edge), "include-cycle-added");
        add_detail(change_of(edge).detail, edge.from == edge.to ? "" : "closes a cycle");
      }
    }
  }

  bool is_cut_off(Edge edge) const {
    const Match& target = m_matches[edge.to];
    return m_comparison.sets.new_->rules_out_include_path(m_matches[edge.from].node.new_,
                                                          target.node.new_, target.external);
  }

  void apply_include_rules(Edge edge) {
    Change& change = change_of(edge);
    if (!change.is_public || !is_header(edge.from)) {
      return;
    }
    const bool leads_inward = m_comparison.result.has_public_paths && !change.external &&
                              !m_comparison.public_files[edge.to];
    if (change.change == ChangeType::added && leads_inward) {
      add_rule(change, "private-include-added");
      change.detail = "public -> private";
    } else if (change.change == ChangeType::removed && change.cause.empty() &&
               m_matches[edge.from].on_both() && is_cut_off(edge)) {
      add_rule(change, "public-include-dropped");
      const ReachChange& count = m_counts[edge.from];
      if (count.new_reach < count.old_reach && !change.external) {
        change.detail = "reaches " + count_of(count.new_reach, "header") + ", was " +
                        std::to_string(count.old_reach);
      }
    }
  }

  Comparison& m_comparison;
  Relation m_relation;
  Domain m_domain;
  const std::vector<Match>& m_matches;
  MergedEdges m_merged;
  Both<Reachability> m_reach;
  std::vector<ReachChange> m_counts;
};

} // namespace

void assess_impact(Comparison& comparison) {
  for (const Relation relation : {Relation::includes, Relation::inherits}) {
    ImpactAssessor(comparison, relation).assess();
  }
}

} // namespace doxdiff

#include "diff/graph/impact.hpp"

#include "cxx/standard_headers.hpp"
#include "diff/graph/merged_graph.hpp"
#include "diff/listings/include_paths.hpp"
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
  ImpactAssessor(const Sets& sets, Relation relation, const Roster& nodes, EdgeDiff edges)
      : m_sets(sets), m_relation(relation), m_nodes(nodes),
        m_matches(nodes.matches), m_impact{std::move(edges)},
        m_merged(merge_edges(sets, relation, nodes, m_impact.edges)),
        m_reach{{m_matches.size(), edges_on(Side::old_, m_merged)},
                {m_matches.size(), edges_on(Side::new_, m_merged)}} {}

  Impact assess() {
    std::vector<Edge> changed;
    for (const auto& [edge, place] : m_impact.edges.places) {
      if (m_impact.edges.differences[place].is_confirmed()) {
        changed.push_back(edge);
      }
    }
    for (std::size_t first = 0; first < changed.size(); first += Reachability::batch_size) {
      count_affected(std::span(changed).subspan(
          first, std::min(Reachability::batch_size, changed.size() - first)));
    }
    if (m_relation == Relation::includes && !changed.empty()) {
      count_reach();
      find_cut_off(changed);
      for (const Edge edge : changed) {
        apply_include_rules(edge);
        find_cycle(edge);
      }
    }
    m_impact.graph = named_graph(m_nodes, m_merged);
    return std::move(m_impact);
  }

private:
  Difference& change_of(Edge edge) {
    return m_impact.edges.differences[m_impact.edges.places.at(edge)];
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
    const auto counts = count_each_bit(affected);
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
         m_sets[side]->graph(m_relation).predecessors(m_matches[edge.from].node[side])) {
      const NodeId match = m_nodes.match_of[side][node];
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
    std::vector<NodeId> private_headers;
    for (NodeId match = 0; match < m_matches.size(); ++match) {
      if (is_header(match)) {
        headers.push_back(match);
        if (!m_nodes.is_public[match]) {
          private_headers.push_back(match);
        }
      }
    }
    m_counts.resize(m_matches.size());
    for (const Side side : both_sides) {
      const std::vector<std::size_t> all = m_reach[side].count_reached(headers);
      const std::vector<std::size_t> hidden = m_reach[side].count_reached(private_headers);
      for (const NodeId header : headers) {
        // A header does not count itself.
        ReachChange& count = m_counts[header];
        (side == Side::old_ ? count.old_reach : count.new_reach) = all[header] - 1;
        (side == Side::old_ ? count.old_private : count.new_private) =
            hidden[header] - (m_nodes.is_public[header] ? 0 : 1);
      }
    }
    export_reach(headers);
  }

  void export_reach(const std::vector<NodeId>& headers) {
    std::vector<ReachChange>& changes = m_impact.reach;
    for (const NodeId header : headers) {
      ReachChange count = m_counts[header];
      if (m_matches[header].on_both() && count.old_reach != count.new_reach) {
        count.header = m_matches[header].name;
        count.is_public = m_nodes.is_public[header];
        changes.push_back(std::move(count));
      }
    }
    const auto distance = [](const ReachChange& change) {
      return std::max(change.old_reach, change.new_reach) -
             std::min(change.old_reach, change.new_reach);
    };
    std::ranges::sort(changes, [&](const ReachChange& a, const ReachChange& b) {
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
                             : m_sets[side]->graph(m_relation).shortest_path(head, tail);
    CycleChange cycle{only_on(side), {}};
    for (const NodeId node : back) {
      cycle.files.push_back(m_nodes.of(side, node).name);
    }
    if (cycle.files.empty()) {
      return;
    }
    std::rotate(cycle.files.begin(), std::ranges::min_element(cycle.files), cycle.files.end());
    if (!any_of(m_impact.cycles, [&](const CycleChange& known) {
          return known.change == cycle.change && known.files == cycle.files;
        })) {
      m_impact.cycles.push_back(std::move(cycle));
      if (side == Side::new_) {
        change_of(edge).grounds.findings.add<RuleId::include_cycle_added>(
            edge.from == edge.to ? ClosedCycle::of_one_file : ClosedCycle::of_several_files);
      }
    }
  }

  void find_cut_off(std::vector<Edge> edges) {
    std::erase_if(edges, [&](Edge edge) {
      return side_of(edge) == Side::new_ || !m_matches[edge.from].on_both();
    });
    if (edges.empty()) {
      return;
    }
    const CompiledIncludes includes(*m_sets.new_);
    const StringMap<NodeId>& system_headers = includes.system_headers();
    std::vector<NodeId> of_cxx_library;
    for (const auto& [name, node] : system_headers) {
      if (is_cxx_library_header(name)) {
        of_cxx_library.push_back(node);
      }
    }
    m_cut_off = reaching_none(includes, edges, [&](const Match& dropped) {
      std::vector<NodeId> targets{dropped.node.new_};
      std::vector<std::string> names;
      if (dropped.external) {
        names = standard_headers_with(dropped.name);
        names.push_back(dropped.name);
      }
      for (const std::string& name : names) {
        if (const NodeId* stand_in = lookup(system_headers, name)) {
          targets.push_back(*stand_in);
        }
      }
      return targets;
    });
    m_surely_cut_off =
        reaching_none(includes, {m_cut_off.begin(), m_cut_off.end()}, [&](const Match& dropped) {
          return dropped.external && is_basic_standard_header(dropped.name) ? of_cxx_library
                                                                            : std::vector<NodeId>();
        });
  }

  /// The dropped includes whose source now reaches none of the files that could stand in.
  template <typename Targets>
  std::set<Edge> reaching_none(const CompiledIncludes& includes, const std::vector<Edge>& edges,
                               const Targets& targets_for) const {
    std::vector<IncludePath> paths;
    std::vector<Edge> edge_of_path;
    for (const Edge edge : edges) {
      for (const NodeId target : targets_for(m_matches[edge.to])) {
        paths.push_back({m_matches[edge.from].node.new_, target, m_matches[edge.to].external});
      }
      edge_of_path.resize(paths.size(), edge);
    }
    std::set<Edge> found(edges.begin(), edges.end());
    const std::vector<bool> answers = includes.ruled_out(paths);
    for (std::size_t i = 0; i < paths.size(); ++i) {
      if (!answers[i]) {
        found.erase(edge_of_path[i]);
      }
    }
    return found;
  }

  void apply_include_rules(Edge edge) {
    Difference& change = change_of(edge);
    if (!change.is_public || !is_header(edge.from)) {
      return;
    }
    const bool leads_inward = !change.external && !m_nodes.is_public[edge.to];
    if (change.change == ChangeType::added && leads_inward) {
      change.grounds.findings.add<RuleId::private_include_added>();
    } else if (change.change == ChangeType::removed && change.cause.empty() &&
               m_cut_off.contains(edge)) {
      const ReachChange& count = m_counts[edge.from];
      change.grounds.findings.add<RuleId::public_include_dropped>(
          {.reach = change.external ? CountChange() : CountChange{count.old_reach, count.new_reach},
           .may_be_brought_in = !m_surely_cut_off.contains(edge)});
    }
  }

  const Sets& m_sets;
  Relation m_relation;
  const Roster& m_nodes;
  const std::vector<Match>& m_matches;
  Impact m_impact;
  MergedEdges m_merged;
  Both<Reachability> m_reach;
  std::vector<ReachChange> m_counts;
  /// The dropped includes for which no other path is left.
  std::set<Edge> m_cut_off;
  /// Those of them that no system header is likely to bring in either.
  std::set<Edge> m_surely_cut_off;
};

} // namespace

Impact assess_impact(const Sets& sets, Relation relation, const Roster& nodes, EdgeDiff edges) {
  return ImpactAssessor(sets, relation, nodes, std::move(edges)).assess();
}

} // namespace doxdiff

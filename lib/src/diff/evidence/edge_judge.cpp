#include "diff/evidence/edge_judge.hpp"

#include "cxx/names.hpp"
#include "diff/comparable/coverage.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <set>

namespace doxdiff {
namespace {

using Cause = Doubt::Cause;
using Topic = Doubt::Topic;

bool know_direction(const Sets& sets) {
  return sets.old_->capabilities.knows_edge_direction &&
         sets.new_->capabilities.knows_edge_direction;
}

bool is_about_base(const Finding& finding) {
  return has(std::array{RuleId::base_added, RuleId::base_removed, RuleId::base_no_longer_direct,
                        RuleId::base_access_reduced, RuleId::base_arguments_changed,
                        RuleId::base_virtuality_changed},
             finding.rule);
}

/// Each `#include` of a header of that base name in a file's text, with its condition.
std::set<std::string> written_includes_named(const Snapshot& set, NodeId file,
                                             std::string_view name) {
  std::set<std::string> found;
  for (auto include = set.written_includes.lower_bound({file, 0});
       include != set.written_includes.end() && include->first.from == file; ++include) {
    if (base_name(set.files()[include->first.to].name) == name) {
      found.insert(set.graph(Relation::includes).spelling(include->first) + " " +
                   include->second.condition);
    }
  }
  return found;
}

class EdgeJudge {
public:
  EdgeJudge(const Sets& sets, Relation relation, const Roster& nodes,
            const std::vector<const Difference*>& of_symbols)
      : m_sets(sets), m_relation(relation), m_domain(domain_of(relation)), m_nodes(nodes),
        m_parsers_differ(parsers_differ(sets)),
        m_has_lost_pages(sets.old_->capabilities.has_lost_pages ||
                         sets.new_->capabilities.has_lost_pages) {
    for (const Difference* difference : of_symbols) {
      if (relation == Relation::inherits && any_of(difference->grounds.findings, is_about_base)) {
        m_base_changes[difference->name_in_docs()] = {true, difference->doubt};
      }
    }
  }

  LoneEdges judge_all(LoneEdges edges) const {
    for (auto& entry : edges) {
      for (LoneEdge& lone : entry.second) {
        lone.evidence = judge(lone.edge, other(lone.side));
      }
      reconcile_targets(entry.second);
    }
    return edges;
  }

private:
  const Snapshot& set(Side side) const { return *m_sets[side]; }
  const Capabilities& can(Side side) const { return set(side).capabilities; }
  const Match& match(NodeId id) const { return m_nodes.matches[id]; }
  Edge on(Side side, Edge edge) const {
    return {match(edge.from).node[side], match(edge.to).node[side]};
  }
  const Node& node(Side side, NodeId id) const {
    return set(side).nodes(m_domain)[match(id).node[side]];
  }

  /// Whether a side that lacks the node would draw it if an edge led there.
  bool would_show(Side side, NodeId id) const {
    if (m_domain == Domain::type || node(other(side), id).doubtful ||
        can(side).lists_only_linkable) {
      return false;
    }
    if (m_domain != Domain::file) {
      if (m_domain != Domain::function) {
        return !m_parsers_differ;
      }
      // A function that is declared there and is in no graph has no calls to it or from it.
      const auto [scope, name] = split_scope(match(id).name);
      return can(side).shows_undocumented.value_or(false) && !set(side).named(scope, name).empty();
    }
    return file_role(match(id).name) == FileRole::header || can(side).shows_hidden ||
           (can(side).shows_undocumented.value_or(!set(side).summary.complete) &&
            !node(other(side), id).undocumented);
  }

  /// Doxygen does not show the include, and the side that lacks it has no text to look in.
  bool only_text_could_show(Edge edge, Side lacking) const {
    const bool lacks_text = match(edge.from).on(lacking)
                                ? !set(lacking).has_text_of(match(edge.from).node[lacking])
                                : !m_nodes.evidence[edge.from].is_absent();
    return lacks_text && !set(other(lacking)).documents(on(other(lacking), edge));
  }

  /// What `side`, which does not prove the edge, says of it.
  Evidence judge(Edge edge, Side side) const {
    const Match& to = match(edge.to);

    const auto is_prose = [&](NodeId id) {
      return m_domain == Domain::file && file_role(match(id).name) == FileRole::prose;
    };
    if (match(edge.from).opaque || to.opaque || match(edge.from).external || is_prose(edge.from) ||
        (to.external && !can(side).names_system_headers)) {
      return Evidence::not_compared();
    }
    if (m_relation == Relation::includes && only_text_could_show(edge, side)) {
      return Evidence::not_compared();
    }
    if (!know_direction(m_sets)) {
      return Evidence::unknown(Cause::direction_assumed);
    }
    if (any_of(both_sides, [&](Side shown) {
          return match(edge.from).on(shown) && node(shown, edge.from).doubtful &&
                 !node(shown, edge.from).unread;
        })) {
      return Evidence::unknown({Cause::source_stale, side, match(edge.from).name});
    }
    // What is deduced from a few graphs of many is not to be trusted.
    if (const std::optional<Side> damaged = side_without_file_index(m_sets);
        damaged && (m_relation != Relation::includes || !match(edge.from).on(*damaged) ||
                    node(*damaged, edge.from).unread)) {
      return Evidence::unknown(Cause::pages_lost, *damaged);
    }
    if (match(edge.from).ambiguous || to.ambiguous) {
      return Evidence::unknown(Cause::end_may_be_namesake, side);
    }
    const Bound* bound = set(side).graph(m_relation).successor_bound(on(side, edge).from);
    const bool is_exact = bound != nullptr && bound->covers_external;
    for (const NodeId end : {edge.from, edge.to}) {
      if (match(end).on(side) || match(end).external) {
        continue;
      }
      const Evidence& evidence = m_nodes.evidence[end];
      // In a set with gaps, a header that is confirmed as new may still have been in a graph that
      // it lacks.
      const bool has_gaps = m_domain == Domain::file &&
                            set(side).listing(m_domain) != Listing::index &&
                            !can(side).graphs_whole;
      if (evidence.doubt && has(std::array{Cause::pages_lost, Cause::may_be_unlinked_file,
                                           Cause::passed_over, Cause::left_out_by_settings},
                                evidence.doubt->cause)) {
        return evidence;
      }
      if (evidence.is_absent() && !has_gaps) {
        return weigh(edge, side);
      }
      const bool bound_decides = (end == edge.to && is_exact) || would_show(side, end);
      if (!bound_decides && !evidence.is_absent()) {
        return evidence;
      }
    }
    const bool absent = set(side).edge_presence(m_relation, on(side, edge)) == Presence::absent;
    if (absent && (is_exact || !to.external)) {
      return weigh(edge, side);
    }
    if (!match(edge.from).on(side)) {
      return Evidence::unknown({Cause::source_not_drawn, side, match(edge.from).name});
    }
    return Evidence::unknown({bound != nullptr ? Cause::edge_undecided : Cause::edges_incomplete,
                              side, match(edge.from).name, m_relation});
  }

  /// Whether an edge that one side proves and the other rules out is a change in the source.
  Evidence weigh(Edge edge, Side lacking) const {
    if (m_relation == Relation::includes) {
      const Match& target = match(edge.to);
      const auto written = [&](Side side) {
        return written_includes_named(set(side), match(edge.from).node[side],
                                      base_name(target.name));
      };
      const bool is_same = (target.on_both() || target.external) && !written(lacking).empty() &&
                           written(lacking) == written(other(lacking));
      return is_same ? Evidence::unknown(Cause::include_is_same) : Evidence();
    }
    if (m_relation == Relation::group) {
      return {};
    }
    if (m_relation == Relation::inherits) {
      return weigh_base(edge, lacking);
    }
    if (m_parsers_differ) {
      return Evidence::unknown(Doubt::about(Topic::edges, m_relation));
    }
    // Only documented files make one directory depend on another.
    for (const Side side : m_relation == Relation::directory ? std::span<const Side>(both_sides)
                                                             : std::span<const Side>()) {
      if (!can(side).shows_undocumented.value_or(true) &&
          set(side).edge_presence(m_relation, on(side, edge)) != Presence::present) {
        return Evidence::unknown(Cause::may_be_undocumented, side);
      }
      const bool may_lack_its_graph = !match(edge.to).on_both() && !can(side).graphs_whole &&
                                      set(side).listing(Domain::file) != Listing::index;
      if (!set(side).summary.complete || may_lack_its_graph) {
        return Evidence::unknown(
            {Cause::edges_incomplete, side, match(edge.from).name, m_relation});
      }
    }
    if (m_relation == Relation::calls && edge.from == edge.to) {
      return Evidence::unknown(Cause::self_call);
    }
    if (m_relation == Relation::calls &&
        !(can(Side::old_).calls_are_comparable && can(Side::new_).calls_are_comparable)) {
      return Evidence::unknown(Cause::calls_of_unknown_parser);
    }
    // A map does not tell a member's class from a base, and the page that would is lost.
    for (const Side side : both_sides) {
      if (m_relation == Relation::uses && match(edge.to).on(side) && node(side, edge.to).unread &&
          !can(side).states_uses) {
        return Evidence::unknown(Cause::pages_lost, side);
      }
    }
    // Private members count in collaboration graphs only where they are shown.
    const bool alike =
        can(Side::old_).states_uses == can(Side::new_).states_uses &&
        can(Side::old_).uses_count_private_fields == can(Side::new_).uses_count_private_fields;
    return m_relation == Relation::uses && !alike ? Evidence::not_compared() : Evidence();
  }

  /// Where declarations were compared, an edge to a base stands or falls with what they showed.
  Evidence weigh_base(Edge edge, Side lacking) const {
    const Match& derived = match(edge.from);
    if (both_have_declarations(m_sets) && derived.on_both()) {
      const Evidence* found = lookup(m_base_changes, derived.name);
      return found == nullptr ? Evidence::not_compared() : *found;
    }
    // A base's graph draws the instances of a template as it draws a class.
    const Side shown = other(lacking);
    if (derived.on_both() &&
        set(shown).graph(m_relation).successor_bound(derived.node[shown]) == nullptr) {
      return Evidence::unknown({Cause::edges_incomplete, shown, derived.name, m_relation});
    }
    const bool unstable =
        derived.on_both() && (contains(derived.name, "<") ||
                              (match(edge.to).external && !contains(match(edge.to).name, "::")));
    return m_parsers_differ && unstable ? Evidence::unknown(Doubt::about(Topic::template_bases))
                                        : Evidence();
  }

  std::string_view last_part(NodeId id) const {
    return m_domain != Domain::type ? base_name(match(id).name)
                                    : without_arguments(split_scope(match(id).name).second);
  }

  /// One unchanged line of source may lead to a project file on one side, and on the other to a
  /// namesake or out of the project.
  void reconcile_targets(std::vector<LoneEdge>& edges) const {
    for (LoneEdge& a : edges) {
      for (LoneEdge& b : edges) {
        if (a.side != Side::old_ || b.side != Side::new_ ||
            (m_relation > Relation::inherits && m_relation != Relation::directory) ||
            last_part(a.edge.to) != last_part(b.edge.to)) {
          continue;
        }
        // Only its own graph gives a directory's whole path.
        if (m_relation == Relation::directory) {
          if (!match(a.edge.to).on_both() || !match(b.edge.to).on_both()) {
            a.evidence = b.evidence = Evidence::unknown(Cause::end_may_be_namesake, Side::new_);
          }
          continue;
        }
        const std::string& old_name = match(a.edge.to).name;
        const std::string& new_name = match(b.edge.to).name;
        const std::string spelling = set(a.side).graph(m_relation).spelling(on(a.side, a.edge));
        const bool same_spelling =
            !spelling.empty() &&
            spelling == set(b.side).graph(m_relation).spelling(on(b.side, b.edge));
        const bool one_ends_other = old_name.ends_with(new_name) || new_name.ends_with(old_name) ||
                                    contains(old_name + new_name, "../");
        const bool leaves_project = match(a.edge.to).external || match(b.edge.to).external;

        if (m_domain == Domain::type ? leaves_project || !share_notation(m_sets)
                                     : leaves_project && (same_spelling || one_ends_other)) {
          a.evidence = b.evidence = Evidence::not_compared();
        } else if (leaves_project && m_has_lost_pages) {
          a.evidence = b.evidence = Evidence::unknown(
              Cause::end_may_be_namesake, match(a.edge.to).external ? Side::old_ : Side::new_);
        } else if (m_parsers_differ && a.evidence.is_compared && b.evidence.is_compared) {
          a.evidence = b.evidence = Evidence::unknown(Doubt::about(Topic::namesakes));
        }
      }
    }
  }

  const Sets& m_sets;
  Relation m_relation;
  Domain m_domain;
  const Roster& m_nodes;
  bool m_parsers_differ;
  bool m_has_lost_pages;
  StringMap<Evidence> m_base_changes;
};

} // namespace

LoneEdges judge_edges(LoneEdges edges, const Sets& sets, Relation relation, const Roster& nodes,
                      const std::vector<const Difference*>& of_symbols) {
  return EdgeJudge(sets, relation, nodes, of_symbols).judge_all(std::move(edges));
}

Evidence judge_unnamed_includes(const Sets& sets, const Roster& files, Side side,
                                std::span<const LoneEdge> named) {
  if (any_of(named, [&](const LoneEdge& lone) {
        return lone.side != side &&
               (!files.matches[lone.edge.to].on_both() || parsers_differ(sets));
      })) {
    return Evidence::unknown(Cause::may_be_unlinked_file);
  }
  if (!know_direction(sets)) {
    return Evidence::unknown(Cause::graph_kind_assumed);
  }
  return parsers_differ(sets) ? Evidence::unknown(Doubt::about(Topic::conditional_includes))
                              : Evidence();
}

} // namespace doxdiff

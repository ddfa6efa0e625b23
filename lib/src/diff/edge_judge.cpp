#include "diff/edge_judge.hpp"

#include "cxx/names.hpp"
#include "model/lineage.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

class EdgeJudge {
public:
  EdgeJudge(const Comparison& comparison, Relation relation)
      : m_comparison(comparison), m_relation(relation), m_domain(domain_of(relation)),
        m_aligned(comparison.aligned(m_domain)) {
    for (const Side side : both_sides) {
      m_names_external[side] = names_system_headers(set(side));
      m_shows_private[side] = relation == Relation::uses && counts_private_fields(set(side));
    }
    const auto is_about_base = [](const std::string& rule) { return rule.starts_with("base-"); };
    for (const Change& change : comparison.result.changes) {
      if (relation == Relation::inherits &&
          (is_about_base(change.rule) || any_of(change.other_rules, is_about_base))) {
        m_base_changes[change.name] =
            change.confirmed ? Verdict() : Verdict::unknown(change.reason);
      }
    }
  }

  Differences find() const {
    Differences by_source;
    for (const Side side : both_sides) {
      for (const Edge edge : set(side).graph(m_relation).edges()) {
        const Edge matched{m_aligned.match_of[side][edge.from], m_aligned.match_of[side][edge.to]};
        if (!set(other(side)).graph(m_relation).has_edge(on(other(side), matched))) {
          by_source[matched.from].push_back({matched, side, judge(matched, other(side))});
        }
      }
    }
    for (auto& entry : by_source) {
      reconcile_targets(entry.second);
    }
    return by_source;
  }

private:
  const Snapshot& set(Side side) const { return *m_comparison.sets[side]; }
  const Match& match(NodeId id) const { return m_aligned.matches[id]; }
  Edge on(Side side, Edge edge) const {
    return {match(edge.from).node[side], match(edge.to).node[side]};
  }
  const Node& node(Side side, NodeId id) const {
    return set(side).nodes(m_domain)[match(id).node[side]];
  }

  /// Whether a side that lacks the node would draw it if an edge led there.
  bool would_show(Side side, NodeId id) const {
    const Provenance& provenance = set(side).provenance;
    if (m_domain == Domain::type || node(other(side), id).doubtful ||
        provenance.api == ApiSource::tag_file) {
      return false;
    }
    if (m_domain != Domain::file) {
      if (m_domain != Domain::function) {
        return !m_comparison.versions_differ;
      }
      // A function that is declared there and is in no graph has no calls to it or from it.
      const auto [scope, name] = split_scope(match(id).name);
      return provenance.extract_all.value_or(false) && !set(side).named(scope, name).empty();
    }
    return file_role(match(id).name) == FileRole::header || provenance.api == ApiSource::xml ||
           (provenance.extract_all.value_or(!set(side).summary.complete) &&
            !node(other(side), id).undocumented);
  }

  /// What `side`, which does not prove the edge, says of it.
  Verdict judge(Edge edge, Side side) const {
    const Match& to = match(edge.to);
    const std::string& label = m_comparison.label(side);
    const auto is_prose = [&](NodeId id) {
      return m_domain == Domain::file && file_role(match(id).name) == FileRole::prose;
    };
    if (match(edge.from).opaque || to.opaque || match(edge.from).external || is_prose(edge.from) ||
        (to.external && !m_names_external[side])) {
      return Verdict::not_compared();
    }
    if (set(side).provenance.direction_assumed || set(other(side)).provenance.direction_assumed) {
      return Verdict::unknown(
          "the kind of graph was assumed, so that the edge may run the other way");
    }
    if (any_of(both_sides, [&](Side shown) {
          return match(edge.from).on(shown) && node(shown, edge.from).doubtful &&
                 !node(shown, edge.from).unread;
        })) {
      return Verdict::unknown("the graphs of " + match(edge.from).name +
                              " may be left from an earlier run");
    }
    if (match(edge.from).ambiguous || to.ambiguous) {
      return Verdict::unknown("one end may be another file of that name in " + label);
    }
    const Bound* bound = set(side).graph(m_relation).successor_bound(on(side, edge).from);
    const bool is_exact = bound != nullptr && bound->covers_external;
    for (const NodeId end : {edge.from, edge.to}) {
      if (match(end).on(side) || match(end).external) {
        continue;
      }
      const Verdict& verdict = m_comparison.verdict(m_domain, end);
      // In a set with gaps, a header that is confirmed as new may still have been in a graph that
      // it lacks.
      const bool has_gaps = m_domain == Domain::file &&
                            set(side).listing(m_domain) != Listing::index &&
                            !set(side).provenance.graphs_whole;
      if (verdict.is_absent() && !has_gaps) {
        return weigh(edge);
      }
      const bool bound_decides = (end == edge.to && is_exact) || would_show(side, end);
      if (!bound_decides && !verdict.is_absent()) {
        return verdict;
      }
    }
    const bool absent = set(side).edge_presence(m_relation, on(side, edge)) == Presence::absent;
    if (absent && (is_exact || !to.external)) {
      return weigh(edge);
    }
    if (!match(edge.from).on(side)) {
      return Verdict::unknown("no graph of " + label + " draws " + match(edge.from).name);
    }
    return Verdict::unknown(bound != nullptr ? "the maps of " + label + " do not decide it"
                                             : label + " does not show all that " +
                                                   match(edge.from).name + " " + verb());
  }

  std::string verb() const {
    return m_relation == Relation::directory || m_relation == Relation::group
               ? "depends on"
               : std::string(to_string(m_relation));
  }

  /// Whether an edge that one side proves and the other rules out is a change in the source.
  Verdict weigh(Edge edge) const {
    const Sets& sets = m_comparison.sets;
    if (m_relation == Relation::includes || m_relation == Relation::group) {
      return {};
    }
    if (m_relation == Relation::inherits) {
      return weigh_base(edge);
    }
    if (m_comparison.versions_differ) {
      return Verdict::unknown(m_comparison.version_doubt(m_relation == Relation::directory
                                                             ? "directory graphs"
                                                             : std::string(to_string(m_relation))));
    }
    if (m_relation == Relation::calls && edge.from == edge.to) {
      return Verdict::unknown("Doxygen takes some declarations for calls to themselves");
    }
    if (m_relation == Relation::calls &&
        (is_of_any_recent_doxygen(*sets.old_) || is_of_any_recent_doxygen(*sets.new_))) {
      return Verdict::unknown("graphs alone do not say which Doxygen drew them, and its recent "
                              "versions disagree on calls");
    }
    // Private members count in collaboration graphs only where they are shown.
    const bool alike = (sets.old_->provenance.api == ApiSource::xml) ==
                           (sets.new_->provenance.api == ApiSource::xml) &&
                       m_shows_private.old_ == m_shows_private.new_;
    return m_relation == Relation::uses && !alike ? Verdict::not_compared() : Verdict();
  }

  /// Where declarations were compared, an edge to a base stands or falls with what they showed.
  Verdict weigh_base(Edge edge) const {
    const Match& derived = match(edge.from);
    if (m_comparison.result.compared_api && derived.on_both()) {
      const Verdict* found = lookup(m_base_changes, derived.name);
      return found == nullptr ? Verdict::not_compared() : *found;
    }
    const bool unstable =
        derived.on_both() && (contains(derived.name, "<") ||
                              (match(edge.to).external && !contains(match(edge.to).name, "::")));
    return m_comparison.versions_differ && unstable
               ? Verdict::unknown(m_comparison.version_doubt("the bases of templates"))
               : Verdict();
  }

  std::string_view last_part(NodeId id) const {
    return m_domain == Domain::file ? base_name(match(id).name)
                                    : without_arguments(split_scope(match(id).name).second);
  }

  /// One unchanged line of source may lead to a project file on one side, and on the other to a
  /// namesake or out of the project.
  void reconcile_targets(std::vector<Difference>& differences) const {
    for (Difference& a : differences) {
      for (Difference& b : differences) {
        if (a.side != Side::old_ || b.side != Side::new_ || m_relation > Relation::inherits ||
            last_part(a.edge.to) != last_part(b.edge.to)) {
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
        const bool formats_differ = set(Side::old_).provenance.api != set(Side::new_).provenance.api;
        if (m_domain == Domain::type ? leaves_project || formats_differ
                                     : leaves_project && (same_spelling || one_ends_other)) {
          a.verdict = b.verdict = Verdict::not_compared();
        } else if (m_comparison.versions_differ && a.verdict.type != Verdict::Type::not_compared &&
                   b.verdict.type != Verdict::Type::not_compared) {
          a.verdict = b.verdict =
              Verdict::unknown(m_comparison.version_doubt("which namesake is meant"));
        }
      }
    }
  }

  const Comparison& m_comparison;
  Relation m_relation;
  Domain m_domain;
  const Alignment& m_aligned;
  Both<bool> m_names_external{};
  Both<bool> m_shows_private{};
  StringMap<Verdict> m_base_changes;
};

} // namespace

Differences find_differences(const Comparison& comparison, Relation relation) {
  return EdgeJudge(comparison, relation).find();
}

} // namespace doxdiff

#include "diff/comparison.hpp"

#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// An edge that one side proves and the other does not.
struct Difference {
  /// Between matches.
  Edge edge;
  Side side;
  Verdict verdict;
};

class EdgeDiffer {
public:
  EdgeDiffer(Comparison& comparison, Relation relation)
      : m_comparison(comparison), m_relation(relation), m_domain(domain_of(relation)),
        m_aligned(comparison.aligned(m_domain)) {
    for (const Side side : both_sides) {
      const ApiSource api = set(side).evidence.api;
      m_names_external[side] = api == ApiSource::html || api == ApiSource::xml ||
                               set(side).evidence.files_read.contains("SVG") ||
                               set(side).evidence.files_read.contains("dot");
      const std::string* extracted = lookup(set(side).evidence.options, "EXTRACT_PRIVATE");
      m_shows_private[side] =
          api == ApiSource::xml
              ? extracted != nullptr && *extracted == "YES"
              : relation == Relation::uses && any_of(set(side).symbols, [](const Symbol& symbol) {
                  return symbol.access == Access::private_ && symbol.kind == SymbolKind::variable;
                });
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

  void diff() {
    std::map<NodeId, std::vector<Difference>> by_source;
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
      for (const Difference& difference : entry.second) {
        if (difference.verdict.type != Verdict::Type::not_compared) {
          report(difference);
        }
      }
    }
    if (m_relation == Relation::includes) {
      diff_unnamed(by_source);
    }
    if (m_names_external.old_ != m_names_external.new_ && m_relation == Relation::includes) {
      m_comparison.note("not-compared",
                        "system headers are not compared: only one side names them");
    }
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
    const Evidence& evidence = set(side).evidence;
    if (m_domain == Domain::type || node(other(side), id).doubtful ||
        evidence.api == ApiSource::tag_file) {
      return false;
    }
    if (m_domain != Domain::file) {
      if (m_domain != Domain::function) {
        return !m_comparison.versions_differ;
      }
      // A function that is declared there and is in no graph has no calls to it or from it.
      const auto wanted = split_scope(match(id).name);
      const auto key = [](const Symbol& symbol) {
        return std::pair<std::string_view, std::string_view>(symbol.scope, symbol.name);
      };
      const std::vector<Symbol>& symbols = set(side).symbols;
      const auto found =
          std::partition_point(symbols.begin(), symbols.end(),
                               [&](const Symbol& symbol) { return key(symbol) < wanted; });
      return evidence.extract_all.value_or(false) && found != symbols.end() &&
             key(*found) == wanted;
    }
    return file_role(match(id).name) == FileRole::header || evidence.api == ApiSource::xml ||
           (evidence.extract_all.value_or(!set(side).summary.complete) &&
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
    if (set(side).evidence.direction_assumed || set(other(side)).evidence.direction_assumed) {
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
                            !set(side).evidence.graphs_whole;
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
    const auto is_undated = [&](Side side) {
      return set(side).summary.doxygen.empty() &&
             set(side).evidence.map_generation.ends_with("newer");
    };
    if (m_relation == Relation::calls && any_of(both_sides, is_undated)) {
      return Verdict::unknown("graphs alone do not say which Doxygen drew them, and its recent "
                              "versions disagree on calls");
    }
    // Private members count in collaboration graphs only where they are shown.
    const bool alike = (sets.old_->evidence.api == ApiSource::xml) ==
                           (sets.new_->evidence.api == ApiSource::xml) &&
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
        const bool formats_differ = set(Side::old_).evidence.api != set(Side::new_).evidence.api;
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

  Change edge_change(NodeId from, Side side) const {
    Change change;
    change.kind = "edge";
    change.change = only_on(side);
    change.relation = m_relation;
    change.from = match(from).name;
    change.is_public =
        m_domain == Domain::file ? m_comparison.public_files[from] : !is_internal_name(change.from);
    change.file = m_domain == Domain::file ? change.from : "";
    for (const Side shown : both_sides) {
      (shown == Side::old_ ? change.old_url : change.new_url) =
          match(from).on(shown) ? node(shown, from).url : "";
    }
    add_rule(change, std::string(m_relation == Relation::includes ? "include-" : "dependency-") +
                         std::string(to_string(change.change)));
    return change;
  }

  void report(const Difference& difference) {
    const Edge edge = difference.edge;
    Change change = edge_change(edge.from, difference.side);
    change.to = match(edge.to).name;
    change.external = match(edge.to).external;
    apply_verdict(change, difference.verdict);
    for (const NodeId end : {edge.to, edge.from}) {
      const std::string* cause =
          lookup(m_comparison.node_changes.at(static_cast<std::size_t>(m_domain)), end);
      change.cause = cause != nullptr && !match(end).on_both() ? *cause : change.cause;
    }
    m_comparison.edge_changes.at(static_cast<std::size_t>(m_relation))[edge] =
        m_comparison.result.changes.size();
    m_comparison.add(std::move(change), match(edge.to).external ? "external" : "");
  }

  /// Maps draw system headers with no name, but may prove that their number changed.
  void diff_unnamed(const std::map<NodeId, std::vector<Difference>>& named) {
    for (const auto& [old_node, before] : set(Side::old_).unnamed_includes) {
      const NodeId from = m_aligned.match_of.old_[old_node];
      const UnnamedCount* after = lookup(set(Side::new_).unnamed_includes, match(from).node.new_);
      if (after == nullptr || (after->least <= before.most && before.least <= after->most)) {
        continue;
      }
      const Side side = after->least > before.most ? Side::new_ : Side::old_;
      const auto count = static_cast<std::size_t>(side == Side::new_ ? after->least - before.most
                                                                     : before.least - after->most);
      Change change = edge_change(from, side);
      change.to = "(unnamed)";
      change.external = true;
      change.detail =
          std::string(before.least == before.most && after->least == after->most ? ""
                                                                                 : "at least ") +
          count_of(count, "system header") + " that the maps do not name";
      const std::vector<Difference>* others = lookup(named, from);
      if (others != nullptr && any_of(*others, [&](const Difference& difference) {
            return difference.side != side &&
                   (!match(difference.edge.to).on_both() || m_comparison.versions_differ);
          })) {
        apply_verdict(change,
                      Verdict::unknown("it may be a project file that one side does not link to"));
      } else if (set(Side::old_).evidence.direction_assumed ||
                 set(Side::new_).evidence.direction_assumed) {
        apply_verdict(change, Verdict::unknown("the kind of graph was assumed"));
      } else if (m_comparison.versions_differ) {
        apply_verdict(change, Verdict::unknown(m_comparison.version_doubt("conditional includes")));
      }
      m_comparison.add(std::move(change));
    }
  }

  Comparison& m_comparison;
  Relation m_relation;
  Domain m_domain;
  const Alignment& m_aligned;
  Both<bool> m_names_external{};
  Both<bool> m_shows_private{};
  StringMap<Verdict> m_base_changes;
};

} // namespace

void diff_edges(Comparison& comparison) {
  std::vector<std::string_view> one_sided;
  for (const Relation relation : all_relations) {
    const Both<bool> covered{comparison.sets.old_->covers(relation),
                             comparison.sets.new_->covers(relation)};
    if (covered.old_ && covered.new_) {
      EdgeDiffer(comparison, relation).diff();
    } else if (covered.old_ || covered.new_) {
      one_sided.push_back(to_string(relation));
    }
  }
  if (!one_sided.empty()) {
    comparison.note("not-compared",
                    "only one side shows these edges, so that they are not compared: " +
                        join(one_sided, ", "));
  }
}

} // namespace doxdiff

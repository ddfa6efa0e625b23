#include "diff/changes.hpp"
#include "diff/edge_judge.hpp"
#include "model/lineage.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

class EdgeDiffer {
public:
  EdgeDiffer(Comparison& comparison, Relation relation)
      : m_comparison(comparison), m_relation(relation), m_domain(domain_of(relation)),
        m_aligned(comparison.aligned(m_domain)) {}

  void diff() {
    const Differences by_source = find_differences(m_comparison, m_relation);
    for (const auto& entry : by_source) {
      for (const Difference& difference : entry.second) {
        if (difference.verdict.type != Verdict::Type::not_compared) {
          report(difference);
        }
      }
    }
    if (m_relation != Relation::includes) {
      return;
    }
    diff_unnamed(by_source);
    if (names_system_headers(set(Side::old_)) != names_system_headers(set(Side::new_))) {
      m_comparison.note("not-compared",
                        "system headers are not compared: only one side names them");
    }
  }

private:
  const Snapshot& set(Side side) const { return *m_comparison.sets[side]; }
  const Match& match(NodeId id) const { return m_aligned.matches[id]; }

  Change edge_change(NodeId from, Side side) const {
    Change change;
    change.kind = "edge";
    change.change = only_on(side);
    change.relation = m_relation;
    change.from = match(from).name;
    change.is_public = m_comparison.is_public(m_domain, from);
    change.file = m_domain == Domain::file ? change.from : "";
    for (const Side shown : both_sides) {
      (shown == Side::old_ ? change.old_url : change.new_url) =
          match(from).on(shown) ? set(shown).nodes(m_domain)[match(from).node[shown]].url : "";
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
  void diff_unnamed(const Differences& named) {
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
      } else if (set(Side::old_).provenance.direction_assumed ||
                 set(Side::new_).provenance.direction_assumed) {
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

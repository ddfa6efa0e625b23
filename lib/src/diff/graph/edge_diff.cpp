#include "diff/graph/edge_diff.hpp"

#include "cxx/names.hpp"
#include "diff/evidence/edge_judge.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

class EdgeDiffer {
public:
  EdgeDiffer(const Sets& sets, Relation relation, const Roster& nodes)
      : m_sets(sets), m_relation(relation), m_nodes(nodes) {}

  EdgeDiff diff(const std::vector<const Difference*>& of_symbols) const {
    const LoneEdges by_source =
        judge_edges(find_lone_edges(), m_sets, m_relation, m_nodes, of_symbols);
    EdgeDiff result;
    for (const auto& entry : by_source) {
      for (const LoneEdge& lone : entry.second) {
        if (lone.evidence.is_compared) {
          result.places[lone.edge] = result.differences.size();
          result.differences.push_back(named_difference(lone));
        }
      }
    }
    if (m_relation == Relation::includes) {
      add_changed_conditions(result);
      append(result.differences, diff_unnamed(by_source));
    }
    return result;
  }

private:
  const Match& match(NodeId id) const { return m_nodes.matches[id]; }

  const WrittenInclude* written_on(Side side, Edge edge) const {
    const Edge own{match(edge.from).node[side], match(edge.to).node[side]};
    return m_relation == Relation::includes ? lookup(m_sets[side]->written_includes, own) : nullptr;
  }

  LoneEdges find_lone_edges() const {
    LoneEdges by_source;
    for (const Side side : both_sides) {
      for (const Edge edge : m_sets[side]->graph(m_relation).edges()) {
        const Edge matched{m_nodes.match_of[side][edge.from], m_nodes.match_of[side][edge.to]};
        const Edge there{match(matched.from).node[other(side)],
                         match(matched.to).node[other(side)]};
        if (!m_sets[other(side)]->graph(m_relation).has_edge(there)) {
          by_source[matched.from].push_back({matched, side, {}});
        }
      }
    }
    return by_source;
  }

  Difference edge_difference(NodeId from, Side side, IncludeForm form) const {
    const Domain domain = domain_of(m_relation);
    Difference difference;
    difference.change = only_on(side);
    difference.relation = m_relation;
    difference.from = match(from).name;
    difference.is_public = m_nodes.is_public[from];
    difference.file = domain == Domain::file ? difference.from : "";
    for (const Side shown : both_sides) {
      difference.urls[shown] =
          match(from).on(shown) ? m_sets[shown]->nodes(domain)[match(from).node[shown]].url : "";
    }
    Findings& found = difference.grounds.findings;
    if (m_relation == Relation::includes) {
      found.add_either<RuleId::include_added, RuleId::include_removed>(side == Side::new_,
                                                                       std::move(form));
    } else {
      found.add_either<RuleId::dependency_added, RuleId::dependency_removed>(side == Side::new_);
    }
    return difference;
  }

  /// A header may have left the graphs because this include was dropped, and not the other way
  /// round.
  bool has_only_lost_edge(NodeId end, const LoneEdge& lone) const {
    return lone.side == Side::old_ && end == lone.edge.to && m_relation == Relation::includes &&
           m_nodes.evidence[end].extent == Extent::include_graphs;
  }

  Difference named_difference(const LoneEdge& lone) const {
    const Match& target = match(lone.edge.to);
    const WrittenInclude* written = written_on(lone.side, lone.edge);
    const std::string condition = written == nullptr ? "" : written->condition;
    Difference difference = edge_difference(lone.edge.from, lone.side, {.condition = condition});
    difference.line = written == nullptr ? 0 : written->line;
    difference.condition = condition;
    difference.to = target.name;
    difference.external = target.external;
    difference.doubt = lone.evidence.doubt;
    for (const NodeId end : {lone.edge.to, lone.edge.from}) {
      if (const std::string* cause = lookup(m_nodes.causes, end);
          cause != nullptr && !match(end).on_both() && !has_only_lost_edge(end, lone)) {
        difference.cause = *cause;
      }
    }
    return identified(std::move(difference), target.external ? "external" : "");
  }

  /// An include that the usual configuration begins or ceases to take has come or gone for users.
  void add_changed_conditions(EdgeDiff& result) const {
    for (const auto& [own, after] : m_sets.new_->written_includes) {
      const Edge edge{m_nodes.match_of.new_[own.from], m_nodes.match_of.new_[own.to]};
      const WrittenInclude* before = written_on(Side::old_, edge);
      if (before == nullptr ||
          without_spaces(before->condition) == without_spaces(after.condition)) {
        continue;
      }
      const bool is_dropped = before->is_compiled && !after.is_compiled;
      Difference difference = named_difference({edge, is_dropped ? Side::old_ : Side::new_, {}});
      Findings& findings = difference.grounds.findings;
      findings.front().operands = IncludeForm();
      if (before->is_compiled == after.is_compiled) {
        difference.change = ChangeType::changed;
        findings.clear();
      }
      findings.add<RuleId::include_condition_changed>({{before->condition, after.condition}});
      result.places[edge] = result.differences.size();
      result.differences.push_back(
          identified(std::move(difference), match(edge.to).external ? "external" : ""));
    }
  }

  /// System headers may be drawn with no name, and still prove that their number changed.
  std::vector<Difference> diff_unnamed(const LoneEdges& named) const {
    std::vector<Difference> differences;
    for (const auto& [old_node, before] : m_sets.old_->unnamed_includes) {
      const NodeId from = m_nodes.match_of.old_[old_node];
      const UnnamedCount* after = lookup(m_sets.new_->unnamed_includes, match(from).node.new_);
      if (after == nullptr || (after->least <= before.most && before.least <= after->most)) {
        continue;
      }
      const Side side = after->least > before.most ? Side::new_ : Side::old_;
      const int count =
          side == Side::new_ ? after->least - before.most : before.least - after->most;
      const bool may_be_more = before.least != before.most || after->least != after->most;
      Difference difference =
          edge_difference(from, side, {static_cast<std::size_t>(count), may_be_more});
      difference.to = unnamed_header;
      difference.external = true;
      const std::vector<LoneEdge>* others = lookup(named, from);
      difference.doubt =
          judge_unnamed_includes(m_sets, m_nodes, side,
                                 others == nullptr ? std::span<const LoneEdge>() : *others)
              .doubt;
      differences.push_back(identified(std::move(difference)));
    }
    return differences;
  }

  const Sets& m_sets;
  Relation m_relation;
  const Roster& m_nodes;
};

} // namespace

std::vector<Edge> EdgeDiff::confirmed() const {
  return filtered(transformed(places, [](const auto& entry) { return entry.first; }),
                  [&](Edge edge) { return find(edge)->is_confirmed(); });
}

EdgeDiff diff_edges(const Sets& sets, Relation relation, const Roster& nodes,
                    const std::vector<const Difference*>& of_symbols) {
  const bool covered = sets.old_->covers(relation) && sets.new_->covers(relation);
  return covered ? EdgeDiffer(sets, relation, nodes).diff(of_symbols) : EdgeDiff();
}

EdgeDiff with_lost_bases(EdgeDiff edges) {
  for (Difference& edge : edges.differences) {
    if (edge.change == ChangeType::removed && edge.cause.empty() && edge.is_public) {
      edge.grounds.findings.add<RuleId::base_removed>({{.name = edge.to}});
    }
  }
  return edges;
}

EdgeDiff with_declaring_files(EdgeDiff edges, const Sets& sets, const Roster& files) {
  for (Difference& edge : edges.differences) {
    const Side side = edge.change == ChangeType::added ? Side::new_ : Side::old_;
    const auto [scope, name] = split_scope(edge.from);
    std::span<const Symbol> found = sets[side]->named(scope, name);
    found = found.empty() ? sets[side]->named(scope, without_arguments(name)) : found;
    if (!found.empty() && !found.front().files.empty()) {
      edge.file = files.of(side, found.front().files.front()).name;
    }
  }
  return edges;
}

} // namespace doxdiff

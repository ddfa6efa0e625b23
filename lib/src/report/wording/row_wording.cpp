#include "report/wording/row_wording.hpp"

#include "cxx/names.hpp"
#include "model/change.hpp"
#include "publish/detail.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

std::string braced(std::vector<std::string_view> parts) {
  std::vector<std::string_view> distinct;
  std::ranges::copy_if(parts, std::back_inserter(distinct),
                       [&](std::string_view part) { return !has(distinct, part); });
  return distinct.size() == 1 ? std::string(distinct.front()) : "{" + join(distinct, ",") + "}";
}

} // namespace

ShortNames::ShortNames(const ChangeSet& changes) {
  for (const MergedGraph::Node& file : changes.include_graph.nodes) {
    m_counts[base_name(file.name)] += file.external ? 0 : 1;
  }
}

std::string_view ShortNames::operator()(std::string_view path) const {
  const std::size_t* count = lookup(m_counts, base_name(path));
  return count != nullptr && *count == 1 ? base_name(path) : path;
}

std::string braced_names(const Row& row) {
  if (!is_grid(row)) {
    return std::string(parent_and_leaf(row.first()).first) + braced(leaves_of(row));
  }
  auto parents = transformed(row.changes, [&](const Change* change) -> std::string_view {
    return parent_and_leaf(*change).first;
  });
  const std::string scope(split_scope(split_scope(row.first().name).first).first);
  for (std::string_view& parent : parents) {
    consume_suffix(parent, "::");
    parent = split_scope(parent).second;
  }
  return qualify(scope, braced(parents)) + "::" + braced(leaves_of(row));
}

bool is_grid(const Row& row) {
  const std::string_view first = parent_and_leaf(row.first()).first;
  return any_of(row.changes,
                [&](const Change* change) { return parent_and_leaf(*change).first != first; });
}

std::vector<const Change*> distinct_by_detail(const Row& row) {
  std::vector<const Change*> distinct;
  for (const Change* change : row.changes) {
    if (!any_of(distinct, [&](const Change* known) { return known->detail == change->detail; })) {
      distinct.push_back(change);
    }
  }
  return is_file(row.first()) && distinct.size() > 1 ? std::vector<const Change*>() : distinct;
}

std::string details_of(const Row& row) {
  auto details =
      transformed(distinct_by_detail(row),
                  [&](const Change* change) -> std::string_view { return change->detail; });
  std::erase(details, "");
  const bool says_nothing = details.empty() && is_only_seen(row.first());
  return says_nothing ? words_for_extent(*row.first().grounds) : join(details, "; ");
}

std::string edge_clause(const Change& edge, const std::string& source,
                        std::vector<std::string> targets) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, all_relations.size()>
      verbs{{{"now includes", "drops"},
             {"now derives from", "no longer derives from"},
             {"now uses", "no longer uses"},
             {"now calls", "no longer calls"},
             {"now depends on", "no longer depends on"},
             {"is now part of", "is no longer part of"}}};
  const auto& [gained, lost] =
      verbs.at(static_cast<std::size_t>(edge.relation.value_or(Relation::includes)));
  const std::string last = targets.back();
  targets.pop_back();
  const std::string_view verb = edge.change == ChangeType::added ? gained : lost;
  return source + " " + std::string(edge.change == ChangeType::changed ? "still includes" : verb) +
         " " + join(targets, ", ") + (targets.empty() ? "" : " and ") + last;
}

std::string edge_sentence(const Row& row, const ShortNames& short_names) {
  const Change& first = row.first();
  const Relation relation = first.relation.value_or(Relation::includes);
  const auto shown = [&](const std::string& name) {
    return relation == Relation::includes ? std::string(short_names(name)) : name;
  };
  std::vector<std::string> targets;
  for (const Change* change : row.changes) {
    const bool system_header =
        change->external && relation == Relation::includes && !is_unnamed_include(*change);
    targets.push_back(change->to == change->from ? "itself"
                      : system_header            ? "<" + change->to + ">"
                                                 : shown(change->to));
  }
  return edge_clause(first, shown(first.from), std::move(targets));
}

std::string row_title(const Row& row, const ShortNames& short_names) {
  constexpr std::size_t most_names = 8;
  const Change& first = row.first();
  Row shown = row;
  shown.changes.resize(std::min(row.changes.size(), most_names));
  if (row.changes.size() > most_names && !first.relation) {
    // Part of a grid of classes and members would name pairs that the count then repeats.
    shown.changes.resize(1);
  }
  const std::size_t rest = row.changes.size() - shown.changes.size();
  const std::string more = rest == 0 ? "" : " and " + std::to_string(rest) + " more";
  if (!first.relation) {
    return braced_names(shown) + more;
  }
  if (first.confirmed) {
    return edge_sentence(shown, short_names) + more;
  }
  auto targets = transformed(shown.changes, [&](const Change* change) -> std::string_view {
    return short_names(change->to);
  });
  return std::string(short_names(first.from)) + " → " + join(targets, ", ") + more;
}

} // namespace doxdiff

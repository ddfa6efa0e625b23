#include "report/grouping.hpp"

#include "model/symbol.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

bool is_file(const Change& change) {
  return change.kind == "header" || change.kind == "source";
}

Section section_of(const Change& change) {
  if (!change.confirmed) {
    return Section::unconfirmed;
  }
  if (change.relation) {
    return change.relation == Relation::includes ? Section::includes : Section::other_edges;
  }
  if (is_file(change)) {
    return Section::files;
  }
  if (change.severity == Severity::breaking) {
    return Section::breaking;
  }
  if (change.kind == "page" || change.rule == "docs-changed") {
    return Section::documentation;
  }
  if (change.change == ChangeType::deprecated) {
    return Section::deprecated;
  }
  return change.change == ChangeType::added ? Section::added : Section::changed;
}

/// With declarations to go by, a new base is told of its class, and other edges are of the code
/// inside.
bool is_consequence(const ChangeSet& all, const Change& change) {
  return change.relation && change.severity == Severity::info &&
         (!change.cause.empty() || change.relation == Relation::directory ||
          (all.compared_api && change.relation != Relation::includes &&
           change.relation != Relation::group));
}

/// The name cut after its last separator.
std::pair<std::string_view, std::string_view> parent_and_leaf(const Change& change,
                                                              std::string_view name) {
  const std::size_t leaf = is_file(change)         ? base_name(name).size()
                           : change.kind == "page" ? name.size()
                                                   : split_scope(name).second.size();
  return {name.substr(0, name.size() - leaf), name.substr(name.size() - leaf)};
}

std::vector<std::string_view> leaves_of(const Row& row) {
  std::vector<std::string_view> leaves;
  for (const Change* change : row.changes) {
    leaves.push_back(parent_and_leaf(*change, change->name).second);
  }
  return leaves;
}

template <typename Key>
std::vector<Row> merge_rows(const std::vector<Row>& rows, const Key& key_of) {
  std::vector<Row> merged;
  StringMap<std::size_t> places;
  for (const Row& row : rows) {
    const auto [entry, added] = places.try_emplace(key_of(row), merged.size());
    if (added) {
      merged.emplace_back();
    }
    std::vector<const Change*>& changes = merged[entry->second].changes;
    changes.insert(changes.end(), row.changes.begin(), row.changes.end());
  }
  return merged;
}

/// What changes must share to be told in one row.
std::string story_of(const Change& change) {
  const bool own_detail = change.kind == "enumerator"
                              ? change.change == ChangeType::changed
                              : !is_file(change) || change.change == ChangeType::renamed;
  return change.rule + "\n" + std::string(to_string(change.change)) + "\n" + change.reason + "\n" +
         (own_detail && !change.relation ? change.detail : "");
}

std::vector<Row> fold(const std::vector<Row>& rows) {
  const std::vector<Row> siblings = merge_rows(rows, [](const Row& row) {
    const Change& change = row.first();
    return story_of(change) + "\n" +
           (change.relation ? std::string(to_string(*change.relation)) + change.from
                            : std::string(parent_and_leaf(change, change.name).first));
  });
  // Classes of one scope that changed in the same members.
  return merge_rows(siblings, [](const Row& row) {
    const Change& change = row.first();
    const bool is_member = is_one_of(change.kind, {"method", "field"});
    return is_member ? story_of(change) + "\n" +
                           std::string(split_scope(split_scope(change.name).first).first) + "\n" +
                           join(leaves_of(row), ",")
                     : change.id;
  });
}

std::size_t affected_by(const Row& row) {
  std::size_t most = 0;
  for (const Change* change : row.changes) {
    most = std::max(most, change->impact ? change->impact->affected : 0);
  }
  return most;
}

void rank(std::vector<Row>& rows) {
  const auto key = [](const Row& row) {
    const Change& change = row.first();
    // A header that leaks its insides, or closes a cycle, is what a reviewer must not miss.
    const int alarm = change.rule == "private-include-added" ? 0
                      : change.rule == "include-cycle-added" ? 1
                                                             : 2;
    return std::tuple(change.rule != "forbidden-include", alarm, -static_cast<int>(change.severity),
                      change.relation, !change.is_public, change.kind == "source",
                      SIZE_MAX - affected_by(row));
  };
  std::stable_sort(rows.begin(), rows.end(),
                   [&](const Row& a, const Row& b) { return key(a) < key(b); });
}

std::string braced(std::vector<std::string_view> parts) {
  std::vector<std::string_view> distinct;
  std::copy_if(parts.begin(), parts.end(), std::back_inserter(distinct),
               [&](std::string_view part) { return !has(distinct, part); });
  return distinct.size() == 1 ? std::string(distinct.front()) : "{" + join(distinct, ",") + "}";
}

} // namespace

std::string_view title_of(Section section) {
  static constexpr std::array<std::string_view, 9> titles{
      "Breaking", "Added",       "Deprecated",    "Changed",    "Headers and sources",
      "Includes", "Other edges", "Documentation", "Unconfirmed"};
  return titles.at(static_cast<std::size_t>(section));
}

Grouping group_changes(const ChangeSet& changes, Detail detail) {
  Grouping grouping;
  for (const Change& change : changes.changes) {
    if (change.accepted) {
      ++grouping.accepted;
    } else if (detail != Detail::everything && is_consequence(changes, change)) {
      ++grouping.consequences;
    } else if (detail != Detail::everything && !change.is_public &&
               change.severity == Severity::info && !(is_file(change) && change.confirmed)) {
      ++grouping.internal;
    } else {
      grouping.sections[section_of(change)].push_back({{&change}});
    }
  }
  for (auto& section : grouping.sections) {
    section.second = detail == Detail::folded ? fold(section.second) : section.second;
    rank(section.second);
  }
  return grouping;
}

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
  std::vector<std::string_view> parents;
  for (const Change* change : row.changes) {
    parents.push_back(parent_and_leaf(*change, change->name).first);
  }
  if (all_of(parents, [&](std::string_view parent) { return parent == parents.front(); })) {
    return std::string(parents.front()) + braced(leaves_of(row));
  }
  const std::string scope(split_scope(split_scope(row.first().name).first).first);
  for (std::string_view& parent : parents) {
    consume_suffix(parent, "::");
    parent = split_scope(parent).second;
  }
  return qualify(scope, braced(parents)) + "::" + braced(leaves_of(row));
}

std::string details_of(const Row& row) {
  std::vector<std::string_view> details;
  for (const Change* change : row.changes) {
    if (!change->detail.empty() && !has(details, change->detail)) {
      details.emplace_back(change->detail);
    }
  }
  const bool shared = all_of(
      row.changes, [&](const Change* change) { return change->detail == row.first().detail; });
  return is_file(row.first()) && !shared ? "" : join(details, "; ");
}

std::string edge_sentence(const Row& row, const ShortNames& short_names) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, all_relations.size()>
      verbs{{{"now includes", "drops"},
             {"now derives from", "no longer derives from"},
             {"now uses", "no longer uses"},
             {"now calls", "no longer calls"},
             {"now depends on", "no longer depends on"},
             {"is now part of", "is no longer part of"}}};
  const Change& first = row.first();
  const Relation relation = first.relation.value_or(Relation::includes);
  const auto shown = [&](const std::string& name) {
    return relation == Relation::includes ? std::string(short_names(name)) : name;
  };
  std::vector<std::string> targets;
  for (const Change* change : row.changes) {
    const bool system_header =
        change->external && relation == Relation::includes && !change->to.starts_with('(');
    targets.push_back(change->to == change->from ? "itself"
                      : system_header            ? "<" + change->to + ">"
                                                 : shown(change->to));
  }
  const std::string last = targets.back();
  targets.pop_back();
  const auto& [gained, lost] = verbs.at(static_cast<std::size_t>(relation));
  return shown(first.from) + " " + std::string(first.change == ChangeType::added ? gained : lost) +
         " " + join(targets, ", ") + (targets.empty() ? "" : " and ") + last;
}

} // namespace doxdiff

#include "digest/grouping.hpp"

#include "cxx/names.hpp"
#include "cxx/symbol.hpp"
#include "model/change.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <tuple>

namespace doxdiff {
namespace {

Section section_of(const Change& change) {
  if (!change.confirmed) {
    return Section::unconfirmed;
  }
  if (change.relation) {
    return change.relation == Relation::includes ? Section::includes : Section::other_edges;
  }
  if (is_file(change) && !is_led_by(change, RuleId::docs_changed)) {
    return is_led_by(change, RuleId::budget_exceeded) ? Section::includes : Section::files;
  }
  if (change.severity == Severity::breaking) {
    return Section::breaking;
  }
  if (change.kind == "page" || is_led_by(change, RuleId::docs_changed)) {
    return Section::documentation;
  }
  if (change.change == ChangeType::deprecated) {
    return Section::deprecated;
  }
  return change.change == ChangeType::added ? Section::added : Section::changed;
}

/// A private member is shown only where it breaks something.
bool is_internal(const Change& change) {
  const bool is_unseen =
      change.severity == Severity::info ||
      (change.severity == Severity::notable && is_led_by(change, RuleId::private_layout_changed));
  return is_unseen && (!change.is_public || change.severity != Severity::info) &&
         !(is_file(change) && change.confirmed && change.change != ChangeType::changed);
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
  const bool comes_or_goes =
      change.change == ChangeType::added || change.change == ChangeType::removed;
  const bool own_detail = change.kind == "enumerator"
                              ? !comes_or_goes
                              : !is_file(change) || change.change == ChangeType::renamed;
  const bool has_own_words = !change.path.empty() || !change.condition.empty() ||
                             (change.relation && change.change == ChangeType::changed) ||
                             has_rule(change, RuleId::folder_cycle_added);
  if (change.kind == "page" && !comes_or_goes) {
    return change.id;
  }
  return change.rule + "\n" + std::string(to_string(change.change)) + "\n" + change.reason +
         (is_only_seen(change) ? "seen\n" : "\n") +
         ((own_detail && !change.relation) || has_own_words ? change.detail : "");
}

Weight heaviest_in(const Row& row) {
  return std::ranges::max(
      transformed(row.changes, [](const Change* change) { return weight_of(*change); }));
}

bool lies_on(const CycleChange& cycle, const Change& edge) {
  const auto from = std::ranges::find(cycle.files, edge.from);
  return (edge.change == cycle.change || edge.change == ChangeType::changed) &&
         from != cycle.files.end() &&
         edge.to == (from + 1 == cycle.files.end() ? cycle.files.front() : from[1]);
}

void rank(std::vector<Row>& rows) {
  const auto keys = transformed(rows, [](const Row& row) {
    const Change& change = row.first();
    return std::tuple(alarm_of(change), -static_cast<int>(change.severity), change.relation,
                      !change.is_public, change.kind == "source");
  });
  const std::vector<Weight> weights = transformed(rows, heaviest_in);
  std::vector<std::size_t> order(rows.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::ranges::stable_sort(order, [&](std::size_t a, std::size_t b) {
    return keys[a] != keys[b] ? keys[a] < keys[b] : weights[a] > weights[b];
  });
  rows = transformed(order, [&](std::size_t place) { return std::move(rows[place]); });
}

} // namespace

std::vector<Row> fold_rows(const std::vector<Row>& rows) {
  const std::vector<Row> siblings = merge_rows(rows, [](const Row& row) {
    const Change& change = row.first();
    return story_of(change) + "\n" +
           (change.relation ? std::string(to_string(*change.relation)) + change.from
                            : std::string(parent_and_leaf(change).first));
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
    } else if (detail != Detail::everything && is_internal(change)) {
      ++grouping.internal;
    } else {
      grouping.sections[section_of(change)].push_back({{&change}});
    }
  }
  for (auto& section : grouping.sections) {
    section.second = detail == Detail::folded ? fold_rows(section.second) : section.second;
    rank(section.second);
  }
  return grouping;
}

Grouping with_breaks_first(Grouping grouping) {
  std::vector<Row> breaks;
  for (auto& section : grouping.sections) {
    for (Row& row : section.second) {
      const auto rest =
          std::stable_partition(row.changes.begin(), row.changes.end(),
                                [](const Change* change) { return is_break(*change); });
      if (rest != row.changes.begin()) {
        breaks.push_back({{row.changes.begin(), rest}});
        row.changes.erase(row.changes.begin(), rest);
      }
    }
    std::erase_if(section.second, [](const Row& row) { return row.changes.empty(); });
  }
  grouping.sections[Section::breaking] = std::move(breaks);
  std::erase_if(grouping.sections, [](const auto& section) { return section.second.empty(); });
  return grouping;
}

// With declarations to go by, a new base is told of its class, and other edges are of the code
// inside.
bool is_consequence(const ChangeSet& all, const Change& change) {
  return change.relation && change.severity == Severity::info &&
         (!change.cause.empty() || change.relation == Relation::directory ||
          (all.compared_api && change.relation != Relation::includes &&
           change.relation != Relation::group));
}

std::pair<std::string_view, std::string_view> parent_and_leaf(const Change& change) {
  const std::string_view name = change.name;
  const std::size_t leaf = is_file(change)         ? base_name(name).size()
                           : change.kind == "page" ? name.size()
                                                   : split_scope(name).second.size();
  return {name.substr(0, name.size() - leaf), name.substr(name.size() - leaf)};
}

std::vector<std::string_view> leaves_of(const Row& row) {
  return transformed(row.changes, [&](const Change* change) -> std::string_view {
    return parent_and_leaf(*change).second;
  });
}

std::size_t alarm_of(const Change& change) {
  return static_cast<std::size_t>(
      std::ranges::find_if(alarms, [&](RuleId rule) { return has_rule(change, rule); }) -
      alarms.begin());
}

std::vector<const CycleChange*> open_cycles(const ChangeSet& changes) {
  std::vector<const CycleChange*> open;
  for (const CycleChange& cycle : changes.cycles) {
    std::size_t edits = 0;
    std::size_t accepted = 0;
    for (const Change& change : changes.changes) {
      if (change.relation == Relation::includes && lies_on(cycle, change)) {
        ++edits;
        accepted += change.accepted ? 1 : 0;
      }
    }
    if (accepted == 0 || accepted < edits) {
      open.push_back(&cycle);
    }
  }
  return open;
}

} // namespace doxdiff

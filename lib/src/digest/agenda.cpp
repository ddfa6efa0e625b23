#include "digest/agenda.hpp"

#include "model/change.hpp"
#include "support/containers.hpp"

namespace doxdiff {
namespace {

void rank(std::vector<const Change*>& includes) {
  std::ranges::stable_sort(includes, [](const Change* a, const Change* b) {
    return alarm_of(*a) != alarm_of(*b) ? alarm_of(*a) < alarm_of(*b)
                                        : weight_of(*a) > weight_of(*b);
  });
}

} // namespace

ReviewAgenda::ReviewAgenda(const ChangeSet& changes, Detail detail) {
  m_rest.compared_api = changes.compared_api;
  StringMap<std::string_view> names;
  for (const Change& change : changes.changes) {
    names[change.id] = change.name;
  }
  for (const Change& change : changes.changes) {
    // The lines of a file that came or went are no edits.
    const std::string_view* cause = lookup(names, change.cause);
    const bool is_dropped = has_rule(change, RuleId::public_include_dropped);
    const bool is_alarm =
        alarm_of(change) < alarms.size() || (change.severity != Severity::info && !is_dropped);
    const bool is_of_includes =
        change.relation == Relation::includes || is_led_by(change, RuleId::budget_exceeded);
    const bool came_with_file = cause != nullptr && *cause == change.from;
    if (!is_of_includes || !change.confirmed || change.accepted ||
        (came_with_file && !is_alarm && detail != Detail::everything)) {
      m_rest.changes.push_back(change);
      continue;
    }
    if (is_alarm) {
      violations.push_back(&change);
    } else if (is_dropped || has_cost(change)) {
      costs.push_back(&change);
    } else if (is_unnamed_include(change)) {
      unnamed_includes.push_back(&change);
    } else if (change.impact && change.impact->affected == 0 && change.other_rules.empty()) {
      idle_includes.push_back(&change);
    } else {
      minor_includes.push_back(&change);
    }
  }
  for (auto* list : {&violations, &costs, &minor_includes}) {
    rank(*list);
  }
  cycles = open_cycles(changes);
  others = group_changes(m_rest, detail);
  for (auto& [section, rows] : others.sections) {
    const auto breaks = [](const Row& row) { return is_break(row.first()); };
    std::ranges::copy_if(rows, std::back_inserter(breaking), breaks);
    std::erase_if(rows, breaks);
  }
  std::erase_if(others.sections, [](const auto& section) { return section.second.empty(); });
}

} // namespace doxdiff

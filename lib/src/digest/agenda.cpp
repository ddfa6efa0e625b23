#include "digest/agenda.hpp"

#include "model/change.hpp"
#include "support/containers.hpp"

#include <tuple>

namespace doxdiff {
namespace {

void rank(std::vector<const Change*>& includes) {
  const auto key = [](const Change* change) {
    return std::tuple(alarm_of(*change), SIZE_MAX - affected_by(*change), !change->is_public);
  };
  std::ranges::stable_sort(includes,
                           [&](const Change* a, const Change* b) { return key(a) < key(b); });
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
    const bool is_alarm = alarm_of(change) < alarms.size() || change.severity != Severity::info;
    const bool came_with_file = cause != nullptr && *cause == change.from;
    if (change.relation != Relation::includes || !change.confirmed || change.accepted ||
        (came_with_file && !is_alarm && detail != Detail::everything)) {
      m_rest.changes.push_back(change);
      continue;
    }
    if (has_rule(change, RuleId::public_include_dropped)) {
      dropped.push_back(&change);
    } else if (is_alarm || (!change.external && affected_by(change) > 0)) {
      includes.push_back(&change);
    } else {
      minor_includes.push_back(&change);
    }
  }
  for (auto* list : {&includes, &dropped, &minor_includes}) {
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

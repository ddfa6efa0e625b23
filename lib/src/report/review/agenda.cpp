#include "report/review/agenda.hpp"

#include "model/change.hpp"
#include "report/wording/summaries.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

#include <tuple>

namespace doxdiff {
namespace {

void rank(std::vector<const Change*>& includes) {
  const auto key = [](const Change* change) {
    return std::tuple(alarm_of(*change), SIZE_MAX - affected_by(*change), !change->is_public);
  };
  std::stable_sort(includes.begin(), includes.end(),
                   [&](const Change* a, const Change* b) { return key(a) < key(b); });
}

/// "No new cycle", "One new cycle", "2 new cycles".
std::string counted(std::size_t count, const std::string& noun) {
  return count > 1 ? count_of(count, noun) : (count == 0 ? "No " : "One ") + noun;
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
    (has_rule(change, RuleId::public_include_dropped)            ? dropped
     : is_alarm || (!change.external && affected_by(change) > 0) ? includes
                                                                 : minor_includes)
        .push_back(&change);
  }
  for (auto* list : {&includes, &dropped, &minor_includes}) {
    rank(*list);
  }
  cycles = open_cycles(changes);
  others = group_changes(m_rest, detail);
  for (auto& [section, rows] : others.sections) {
    const auto breaks = [](const Row& row) { return is_break(row.first()); };
    std::copy_if(rows.begin(), rows.end(), std::back_inserter(breaking), breaks);
    std::erase_if(rows, breaks);
  }
  std::erase_if(others.sections, [](const auto& section) { return section.second.empty(); });
}

std::string review_verdict(const ChangeSet& changes, const ReviewAgenda& agenda) {
  if (const Tally open = tally_of(changes); open.confirmed == 0) {
    return verdict_of(open) + ".";
  }
  const auto with_rule = [&](RuleId rule) {
    return count_if(agenda.includes, [&](const Change* change) { return has_rule(*change, rule); });
  };
  // What the docs leave unconfirmed may hide one, so that none is claimed only of what is known.
  const bool has_doubts =
      changes.include_graph.edges.empty() || !changes.old_set.complete ||
      !changes.new_set.complete ||
      any_of(changes.diagnostics,
             [](const Diagnostic& found) { return found.code == "not-compared"; }) ||
      any_of(changes.changes, [](const Change& change) {
        return !change.confirmed && change.relation == Relation::includes;
      });
  const auto tally = [&](std::size_t count, const std::string& noun) {
    return counted(count, (count == 0 && has_doubts ? "confirmed " : "") + noun);
  };
  std::vector<std::string> parts;
  if (with_rule(RuleId::forbidden_include) > 0) {
    parts.push_back(counted(with_rule(RuleId::forbidden_include), "forbidden include"));
  }
  if (changes.has_public_paths) {
    parts.push_back(
        tally(with_rule(RuleId::private_include_added), "new public → private include"));
  }
  parts.push_back(
      tally(count_if(agenda.cycles,
                     [](const CycleChange* cycle) { return cycle->change == ChangeType::added; }),
            "new cycle"));
  std::size_t breaking = 0;
  for (const Row& row : agenda.breaking) {
    breaking += row.changes.size();
  }
  const bool may_break = any_of(changes.changes, [](const Change& change) {
    return !change.confirmed && !change.accepted && change.severity == Severity::breaking;
  });
  parts.push_back("API: " +
                  (breaking > 0 ? count_of(breaking, "breaking change")
                   : tally_of(changes).accepted_breaks > 0
                       ? count_of(tally_of(changes).accepted_breaks, "accepted break")
                   : may_break || !changes.compared_api ? "no confirmed breaking change"
                   : agenda.dropped.empty()             ? "no breaking change"
                                                        : "no breaking declaration") +
                  (agenda.dropped.empty()
                       ? ""
                       : ", and " + count_of(agenda.dropped.size(), "dropped include")));
  return join(parts, ". ") + ".";
}

} // namespace doxdiff

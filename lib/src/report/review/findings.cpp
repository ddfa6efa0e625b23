#include "report/review/findings.hpp"

#include "report/phraser.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// In the order in which they alarm.
constexpr std::array alarms{"forbidden-include", "private-include-added", "include-cycle-added"};

std::size_t alarm_of(const Change& change) {
  return static_cast<std::size_t>(
      std::find_if(alarms.begin(), alarms.end(),
                   [&](const char* rule) { return has_rule(change, rule); }) -
      alarms.begin());
}

std::size_t affected_by(const Change& change) {
  return change.impact ? change.impact->affected : 0;
}

void rank(std::vector<const Change*>& includes) {
  const auto key = [](const Change* change) {
    return std::tuple(alarm_of(*change), SIZE_MAX - affected_by(*change), !change->is_public);
  };
  std::stable_sort(includes.begin(), includes.end(),
                   [&](const Change* a, const Change* b) { return key(a) < key(b); });
}

bool lies_on(const CycleChange& cycle, const Change& edge) {
  const auto from = std::find(cycle.files.begin(), cycle.files.end(), edge.from);
  return edge.change == cycle.change && from != cycle.files.end() &&
         edge.to == (from + 1 == cycle.files.end() ? cycle.files.front() : from[1]);
}

/// "No new cycle", "One new cycle", "2 new cycles".
std::string counted(std::size_t count, const std::string& noun) {
  return count > 1 ? count_of(count, noun) : (count == 0 ? "No " : "One ") + noun;
}

} // namespace

ReviewFindings::ReviewFindings(const ChangeSet& changes, Detail detail) {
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
    (has_rule(change, "public-include-dropped")                  ? dropped
     : is_alarm || (!change.external && affected_by(change) > 0) ? includes
                                                                 : minor_includes)
        .push_back(&change);
  }
  for (auto* list : {&includes, &dropped, &minor_includes}) {
    rank(*list);
  }
  for (const CycleChange& cycle : changes.cycles) {
    if (!any_of(changes.changes, [&](const Change& change) {
          return change.accepted && has_rule(change, "include-cycle-added") &&
                 lies_on(cycle, change);
        })) {
      cycles.push_back(&cycle);
    }
  }
  others = group_changes(m_rest, detail);
  for (auto& [section, rows] : others.sections) {
    const auto breaks = [](const Row& row) {
      return row.first().confirmed && row.first().severity == Severity::breaking;
    };
    std::copy_if(rows.begin(), rows.end(), std::back_inserter(breaking), breaks);
    std::erase_if(rows, breaks);
  }
  std::erase_if(others.sections, [](const auto& section) { return section.second.empty(); });
}

std::string review_verdict(const ChangeSet& changes, const ReviewFindings& findings) {
  const auto is_open = [](const Change& change) { return !change.accepted; };
  if (!any_of(changes.changes,
              [&](const Change& change) { return is_open(change) && change.confirmed; })) {
    return any_of(changes.changes, is_open) ? "No confirmed change."
           : changes.changes.empty()        ? "No change."
                                            : "No change but those accepted.";
  }
  const auto with_rule = [&](std::string_view rule) {
    return count_if(findings.includes,
                    [&](const Change* change) { return has_rule(*change, rule); });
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
  if (with_rule("forbidden-include") > 0) {
    parts.push_back(counted(with_rule("forbidden-include"), "forbidden include"));
  }
  if (changes.has_public_paths) {
    parts.push_back(tally(with_rule("private-include-added"), "new public → private include"));
  }
  parts.push_back(
      tally(count_if(findings.cycles,
                     [](const CycleChange* cycle) { return cycle->change == ChangeType::added; }),
            "new cycle"));
  std::size_t breaking = 0;
  for (const Row& row : findings.breaking) {
    breaking += row.changes.size();
  }
  const bool may_break = any_of(changes.changes, [](const Change& change) {
    return !change.confirmed && !change.accepted && change.severity == Severity::breaking;
  });
  parts.push_back("API: " +
                  (breaking > 0                         ? count_of(breaking, "breaking change")
                   : may_break || !changes.compared_api ? "no confirmed breaking change"
                   : findings.dropped.empty()           ? "no breaking change"
                                                        : "no breaking declaration") +
                  (findings.dropped.empty()
                       ? ""
                       : ", and " + count_of(findings.dropped.size(), "dropped include")));
  return join(parts, ". ") + ".";
}

} // namespace doxdiff

#include "report/review/verdict_line.hpp"

#include "report/wording/summaries.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// "No new cycle", "One new cycle", "2 new cycles".
std::string counted(std::size_t count, const std::string& noun) {
  return count > 1 ? count_of(count, noun) : (count == 0 ? "No " : "One ") + noun;
}

} // namespace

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
  std::string api = agenda.dropped.empty() ? "no breaking change" : "no breaking declaration";
  if (breaking > 0) {
    api = count_of(breaking, "breaking change");
  } else if (const std::size_t accepted = tally_of(changes).accepted_breaks; accepted > 0) {
    api = count_of(accepted, "accepted break");
  } else if (may_break || !changes.compared_api) {
    api = "no confirmed breaking change";
  }
  if (!agenda.dropped.empty()) {
    api += ", and " + count_of(agenda.dropped.size(), "dropped include");
  }
  parts.push_back("API: " + api);
  return join(parts, ". ") + ".";
}

} // namespace doxdiff

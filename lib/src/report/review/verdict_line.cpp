#include "report/review/verdict_line.hpp"

#include "model/change.hpp"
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
    return count_if(agenda.violations,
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
  for (const auto& [rule, noun] : {std::pair(RuleId::forbidden_include, "forbidden include"),
                                   std::pair(RuleId::layer_violated, "layer violation"),
                                   std::pair(RuleId::budget_exceeded, "exceeded budget")}) {
    if (with_rule(rule) > 0) {
      parts.push_back(counted(with_rule(rule), noun));
    }
  }
  if (changes.has_public_paths) {
    parts.push_back(
        tally(with_rule(RuleId::private_include_added), "new public → private include"));
  }
  parts.push_back(
      tally(count_if(agenda.cycles,
                     [](const CycleChange* cycle) { return cycle->change == ChangeType::added; }),
            "new cycle"));
  const std::size_t folder_cycles = count_if(changes.changes, [](const Change& change) {
    return !change.accepted && has_rule(change, RuleId::folder_cycle_added);
  });
  if (folder_cycles > 0) {
    parts.back() += " of files";
    parts.push_back(counted(folder_cycles, "new cycle") + " of folders");
  }
  const std::size_t dropped = count_if(changes.changes, [](const Change& change) {
    return change.confirmed && !change.accepted && has_rule(change, RuleId::public_include_dropped);
  });
  std::size_t breaking = 0;
  for (const Row& row : agenda.breaking) {
    breaking += row.changes.size();
  }
  const bool has_unconfirmed = any_of(changes.changes, [](const Change& change) {
    return !change.confirmed && !change.accepted && change.severity == Severity::breaking;
  });
  std::string api = dropped == 0 ? "no breaking change" : "no breaking declaration";
  if (breaking > 0) {
    api = count_of(breaking, "breaking change");
  } else if (const std::size_t accepted = tally_of(changes).accepted_breaks; accepted > 0) {
    api = count_of(accepted, "accepted break");
  } else if (const std::size_t open = tally_of(changes).may_break; open > 0) {
    api = count_of(open, "change") + " may break";
  } else if (has_unconfirmed || !changes.compared_api) {
    api = "no confirmed breaking change";
  }
  if (dropped > 0) {
    api += ", and " + count_of(dropped, "dropped include");
  }
  parts.push_back("API: " + api);
  return join(parts, ". ") + ".";
}

} // namespace doxdiff

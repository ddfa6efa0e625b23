#include "report/wording/summaries.hpp"

#include "model/change.hpp"
#include "model/diagnostics.hpp"
#include "publish/include_wording.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

namespace doxdiff {

std::string headline(const ChangeSet& changes, const std::string& arrow) {
  const SetSummary& before = changes.old_set;
  const SetSummary& after = changes.new_set;
  const bool by_version =
      !before.version.empty() && !after.version.empty() && before.version != after.version;
  const std::string project = by_version && !after.project.empty() ? after.project + " " : "";
  return project + (by_version ? before.version : before.label) + arrow +
         (by_version ? after.version : after.label);
}

Tally tally_of(const ChangeSet& changes, bool all) {
  Tally tally;
  std::size_t explained = 0;
  for (const Change& change : changes.changes) {
    ++(change.accepted ? tally.accepted : change.confirmed ? tally.confirmed : tally.unconfirmed);
    tally.breaking += is_break(change) && !change.accepted ? 1 : 0;
    tally.may_break += may_break(change) && !change.accepted ? 1 : 0;
    tally.accepted_breaks += is_break(change) && change.accepted ? 1 : 0;
    explained += change.confirmed && !change.accepted && is_consequence(changes, change) ? 1 : 0;
  }
  tally.confirmed -= all || explained == tally.confirmed ? 0 : explained;
  return tally;
}

std::string verdict_of(const Tally& tally) {
  if (tally.confirmed > 0 && tally.breaking == 0 && tally.accepted_breaks > 0) {
    return count_of(tally.confirmed, "change") + ", and " +
           count_of(tally.accepted_breaks, "accepted break");
  }
  if (tally.confirmed > 0 && tally.breaking == 0 && tally.may_break > 0) {
    return count_of(tally.confirmed, "change") + ", " + std::to_string(tally.may_break) +
           " may break";
  }
  if (tally.confirmed > 0) {
    return count_of(tally.confirmed, "change") + ", " +
           (tally.breaking == 0 ? "none" : std::to_string(tally.breaking)) + " breaking";
  }
  return tally.unconfirmed > 0 ? "No confirmed change"
         : tally.accepted > 0  ? "Only accepted changes"
                               : "No change";
}

std::string scope_of(const ChangeSet& changes) {
  const Compared& compared = changes.compared;
  std::vector<std::string> counts;
  const std::size_t classes = compared.headers + compared.sources == 0 ? compared.classes : 0;
  for (const auto& [count, noun] :
       {std::pair(compared.headers, "header"), std::pair(compared.sources, "source file"),
        std::pair(classes, "class"), std::pair(compared.guides, "guide")}) {
    if (count > 0) {
      counts.push_back(count_of(count, noun));
    }
  }
  std::string scope = counts.empty() ? "nothing in common" : join(counts, ", ");
  if (!changes.compared_api && !counts.empty()) {
    scope = "only the graphs of " + scope;
  } else if (compared.lacks_listings) {
    scope += "; only what Doxygen shows of them";
  }
  if (compared.outlined > 0) {
    scope += "; the includes of " + count_of(compared.outlined, "more file");
  }
  if (!compared.passed_over.empty()) {
    scope += "; " + count_of(compared.passed_over.size(), "changed file") +
             (compared.outlined > 0 ? " not read in full" : " not read");
  }
  if (any_of(changes.diagnostics, tells_of_damage)) {
    scope += "; some input is damaged or missing";
  }
  return scope;
}

std::string verdict_sentences(const ChangeSet& changes, bool all) {
  const Tally tally = tally_of(changes, all);
  const std::string advice = tally.confirmed == 0 ? "" : as_sentence(bump_advice(changes));
  return verdict_of(tally) + "." + (advice.empty() ? "" : " " + advice) +
         " Compared: " + scope_of(changes) + ".";
}

std::string bump_advice(const ChangeSet& changes) {
  const VersionAdvice& advice = changes.version;
  // What the configuration alone calls breaking, such as a banned include, is no matter of
  // versions.
  if (advice.needed == Bump::none ||
      (advice.needed == Bump::patch && (!changes.compared_api || tally_of(changes).breaking > 0))) {
    return {};
  }
  const std::string need = "needs a " + std::string(to_string(advice.needed)) + " bump";
  if (!advice.actual) {
    return need;
  }
  // Between two commits of one version, the bump is not yet due.
  if (*advice.actual == Bump::none) {
    return "the next release " + need;
  }
  const std::string versions = " (" + advice.old_version + " -> " + advice.new_version + ")";
  if (*advice.actual >= advice.needed) {
    return need + (*advice.actual == advice.needed ? ", and has one" : ", and has more") + versions;
  }
  return need + ", but has only a " + std::string(to_string(*advice.actual)) + " one" + versions;
}

std::string cost_of(const Change& include) {
  if (!include.impact || !has_cost(include)) {
    return {};
  }
  const EdgeImpact& impact = *include.impact;
  const std::size_t amount = impact.lines.value_or(impact.headers);
  const std::string unit = impact.lines ? " line" : " header";
  const std::string sum = (impact.lines && impact.lines_are_at_most ? "up to " : "") +
                          figure(amount) + unit + (amount == 1 ? "" : "s");
  const std::string headers = count_of(impact.public_headers, "public header") +
                              (impact.public_headers > 1 ? " in all" : "");
  return include.change == ChangeType::added ? "adds " + sum + " to " + headers
                                             : "takes " + sum + " from " + headers;
}

std::string known_violations(const ChangeSet& changes, const std::string& arrow) {
  const ViolationCounts counts = changes.violations.value_or(ViolationCounts());
  return counts.in_old == 0
             ? ""
             : fmt::format("known violations: {}{}{}", counts.in_old, arrow, counts.still_known);
}

std::string folder_sentence(const FolderChange& folder, Markup markup) {
  const bool is_new = folder.change == ChangeType::added;
  std::vector<std::string> cycle = folder.cycle;
  if (!cycle.empty()) {
    cycle.push_back(cycle.front());
  }
  const std::string lead = is_new ? ", which makes the cycle " : ", which breaks the cycle ";
  return markup.code(folder.from) + (is_new ? " now depends on " : " no longer depends on ") +
         markup.code(folder.to) + (cycle.empty() ? "" : lead + chain_of(cycle, markup));
}

std::string layout_summary(const Layouts& layout) {
  if (layout.graphs.empty()) {
    return {};
  }
  const std::size_t unchanged = count_if(
      layout.graphs, [](const LayoutChange& graph) { return graph.structure_changed == false; });
  return std::to_string(layout.graphs.size()) + " of " + count_of(layout.compared, "graph") +
         " shifted" +
         (unchanged == 0
              ? ""
              : ", " + std::to_string(unchanged) + " of them with no change in structure");
}

std::vector<std::string_view> kinds_of(const Shift& shift) {
  std::vector<std::string_view> kinds;
  for (const auto& [applies, kind] :
       {std::pair(shift.slid, "slide"), std::pair(shift.moved, "move"),
        std::pair(shift.changed_row, "row"), std::pair(shift.resized, "resize")}) {
    if (applies) {
      kinds.emplace_back(kind);
    }
  }
  return kinds;
}

std::string coordinates_of(const Rect& rect) {
  return fmt::format("{},{},{},{}", rect.left, rect.top, rect.right, rect.bottom);
}

std::string omissions_of(const Grouping& grouping) {
  std::vector<std::string> parts;
  if (grouping.internal > 0) {
    parts.push_back(count_of(grouping.internal, "internal change"));
  }
  if (grouping.consequences > 0) {
    parts.push_back(count_of(grouping.consequences, "edge") + " that other changes explain");
  }
  const std::string hidden = parts.empty() ? "" : "Not shown: " + join(parts, ", ") + " (--all).";
  const std::string accepted = grouping.accepted == 0 ? ""
                                                      : count_of(grouping.accepted, "change") +
                                                            " accepted by the configuration.";
  return std::string(trim(hidden + " " + accepted));
}

std::string as_sentence(std::string words) {
  if (!words.empty() && is_lower(words.front())) {
    words.front() = static_cast<char>(words.front() - 'a' + 'A');
  }
  return words.empty() || contains(".!?", words.substr(words.size() - 1)) ? words : words + ".";
}

} // namespace doxdiff

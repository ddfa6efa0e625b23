#include "report/grouping.hpp"

#include "support/containers.hpp"
#include "support/text.hpp"

#include <doxdiff/render.hpp>

#include <spdlog/spdlog.h>

namespace doxdiff {

std::string headline(const ChangeSet& changes) {
  const SetSummary& before = changes.old_set;
  const SetSummary& after = changes.new_set;
  const bool by_version =
      !before.version.empty() && !after.version.empty() && before.version != after.version;
  const std::string project = by_version && !after.project.empty() ? after.project + " " : "";
  return project + (by_version ? before.version : before.label) + " -> " +
         (by_version ? after.version : after.label);
}

std::string bump_advice(const ChangeSet& changes) {
  const VersionAdvice& advice = changes.version;
  if (advice.needed == Bump::none || (advice.needed == Bump::patch && !changes.compared_api)) {
    return {};
  }
  const std::string need = "needs a " + std::string(to_string(advice.needed)) + " bump";
  if (!advice.actual) {
    return need;
  }
  const std::string versions = " (" + advice.old_version + " -> " + advice.new_version + ")";
  if (*advice.actual >= advice.needed) {
    return need + (*advice.actual == advice.needed ? ", and has one" : ", and has more") + versions;
  }
  return need +
         (*advice.actual == Bump::none
              ? ", but has none"
              : ", but has only a " + std::string(to_string(*advice.actual)) + " one") +
         versions;
}

std::string layout_summary(const Layouts& layout) {
  if (layout.graphs.empty()) {
    return {};
  }
  const std::size_t unchanged = count_if(
      layout.graphs, [](const LayoutChange& graph) { return graph.structure_changed == false; });
  return std::to_string(layout.graphs.size()) + " of " + count_of(layout.compared, "graph") +
         " shifted, " + std::to_string(unchanged) + " of them with no change in structure";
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

std::vector<Diagnostic> group_diagnostics(const std::vector<Diagnostic>& diagnostics) {
  constexpr std::size_t most_named = 3;
  std::vector<Diagnostic> grouped;
  std::vector<std::size_t> counts;
  StringMap<std::size_t> places;
  for (const Diagnostic& diagnostic : diagnostics) {
    // Line numbers and counts aside, one wording is one cause.
    std::string cause = diagnostic.message;
    std::erase_if(cause, [&](char c) { return is_digit(c) && !diagnostic.file.empty(); });
    const auto [entry, added] = places.try_emplace(cause, grouped.size());
    if (added) {
      grouped.push_back(diagnostic);
      counts.push_back(1);
    } else if (++counts[entry->second] <= most_named) {
      grouped[entry->second].file += ", " + diagnostic.file;
    }
  }
  for (std::size_t i = 0; i < grouped.size(); ++i) {
    grouped[i].file +=
        counts[i] > most_named ? " and " + count_of(counts[i] - most_named, "more file") : "";
  }
  std::stable_partition(grouped.begin(), grouped.end(), [](const Diagnostic& diagnostic) {
    return diagnostic.level == Diagnostic::Level::warning;
  });
  return grouped;
}

void log_warnings(const std::vector<Diagnostic>& diagnostics) {
  for (const Diagnostic& diagnostic : group_diagnostics(diagnostics)) {
    if (diagnostic.level == Diagnostic::Level::warning) {
      spdlog::warn("{}{}{}", diagnostic.file, diagnostic.file.empty() ? "" : ": ",
                   diagnostic.message);
    }
  }
}

} // namespace doxdiff

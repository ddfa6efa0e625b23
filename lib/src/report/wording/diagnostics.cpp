#include "report/wording/diagnostics.hpp"

#include "support/containers.hpp"
#include "support/text.hpp"

namespace doxdiff {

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
    } else if (diagnostic.file != grouped[entry->second].file &&
               ++counts[entry->second] <= most_named) {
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

std::string diagnostic_text(const Diagnostic& diagnostic) {
  return diagnostic.file + (diagnostic.file.empty() ? "" : ": ") + diagnostic.message;
}

std::string diagnostic_line(const Diagnostic& diagnostic) {
  return std::string(to_string(diagnostic.level)) + ": " + diagnostic_text(diagnostic);
}

std::string_view to_string(Diagnostic::Level level) {
  return level == Diagnostic::Level::warning ? "warning" : "note";
}

} // namespace doxdiff

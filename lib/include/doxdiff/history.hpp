#pragma once

#include <doxdiff/change_set.hpp>

#include <string>
#include <vector>

namespace doxdiff {

/// The changes along a line of versions.
struct History {
  /// The oldest first. No two have the same name.
  std::vector<std::string> versions;
  std::vector<DocSet> sets;
  /// Step `i` leads from version `i` to version `i + 1`.
  std::vector<ChangeSet> steps;
  /// What limits the history as a whole; the steps have their own.
  std::vector<Diagnostic> diagnostics;
};

/// The history's own diagnostics, then those of its steps, each once.
std::vector<Diagnostic> all_diagnostics(const History& history);

/// What happened to one header or symbol. It points into a History.
struct Timeline {
  struct Event {
    /// An index into `History::steps`.
    std::size_t step = 0;
    const Change* change = nullptr;
  };

  std::string name;
  /// The versions whose docs show it. A partial set may have it and not show it.
  std::vector<std::string> shown_in;
  std::vector<Event> events;
};

/// `name` is a path or qualified name, an ending of one, a file's name without its extension, or a
/// glob. Renames are followed. Throws Error when no version shows it.
Timeline timeline_of(const History& history, const std::string& name);

} // namespace doxdiff

#pragma once

#include <doxdiff/config.hpp>
#include <doxdiff/render.hpp>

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

/// The locations of the doc sets in a folder, archive or git tree that has a folder for each.
/// Throws Error when there are fewer than two.
std::vector<std::string> find_versions(const std::string& location,
                                       const LoadOptions& options = {});

/// Orders the sets by project number, or failing that by label, and compares each with the next.
/// Sets with no version in either come last, in the order given.
History trace_history(std::vector<DocSet> sets, const CompareOptions& options = {},
                      const Config& config = {});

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

/// Text, Markdown or JSON: every step, or with a name only its timeline.
std::string render_history(const History& history, const std::string& name, Format format,
                           const RenderOptions& options = {});

} // namespace doxdiff

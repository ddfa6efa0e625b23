#pragma once

#include <doxdiff/doc_set.hpp>

#include <string>

namespace doxdiff {

struct DoxygenRun {
  /// Relative to `LoadOptions::repository`. A revision that lacks it gets the one on disk.
  std::string doxyfile;
  /// Where the result is kept for the next run; empty for nowhere.
  std::string cache_folder;
};

/// `$XDG_CACHE_HOME/doxdiff` or `~/.cache/doxdiff`; empty when there is no home.
std::string default_cache_folder();

/// Exports a git revision to a temporary folder, runs the installed Doxygen there and reads its
/// XML. The Doxyfile can run commands. Throws Error with Doxygen's message when that fails.
DocSet load_revision(const std::string& revision, const DoxygenRun& run,
                     const LoadOptions& options = {});

} // namespace doxdiff

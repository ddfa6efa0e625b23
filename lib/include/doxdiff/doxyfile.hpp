#pragma once

#include <doxdiff/doc_set.hpp>

#include <string>

namespace doxdiff {

struct DoxygenRun {
  /// Relative to `LoadOptions::repository`. A revision that lacks it gets the one on disk. Empty
  /// for the built-in one.
  std::string doxyfile;
  /// Where the result is kept for the next run; empty for nowhere.
  std::string cache_folder;
  /// Whether the Doxyfile may run commands and read the environment.
  bool is_trusted = true;
  /// Whether the built-in Doxyfile takes the headers outside `include/` folders too.
  bool takes_all_headers = false;
};

/// `$XDG_CACHE_HOME/doxdiff` or `~/.cache/doxdiff`; empty when there is no home.
std::string default_cache_folder();

/// Exports a git revision, or failing that a folder or an archive, to a temporary folder, runs the
/// installed Doxygen there and reads its XML. The Doxyfile can run commands. Throws Error with
/// Doxygen's message when that fails.
DocSet load_revision(const std::string& revision, const DoxygenRun& run,
                     const LoadOptions& options = {});

/// The same for the repository's tracked and unignored files, as they are on disk.
DocSet load_work_tree(const DoxygenRun& run, const LoadOptions& options = {});

/// As `load`, but it also takes a bare revision, and documents a set that has headers and no
/// Doxygen output.
DocSet load_or_document(const std::string& location, const DoxygenRun& run,
                        const LoadOptions& options = {});

/// Whether git knows it as a commit or a tree, and no file has that name.
bool is_revision(const std::string& name, const std::string& repository = ".");

/// The commit at which two revisions parted. Throws Error when there is none, with the cure for a
/// shallow clone.
std::string merge_base(const std::string& a, const std::string& b,
                       const std::string& repository = ".");

/// A commented `doxdiff.toml` that suits the project in a folder.
std::string starter_config(const std::string& folder);

} // namespace doxdiff

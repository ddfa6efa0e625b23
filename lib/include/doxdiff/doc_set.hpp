#pragma once

#include <doxdiff/diagnostic.hpp>

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace doxdiff {

struct Snapshot;

struct LoadOptions {
  /// Threads to read with; 0 means one for each core.
  unsigned jobs = 0;
  /// The git repository in which `REV:PATH` is looked up.
  std::string repository = ".";
  /// Build roots to take off source paths, in place of the guess.
  std::vector<std::string> strip_prefixes;
  /// Makes a damaged or missing file an Error.
  bool strict = false;
  /// Hears of files read and files planned so far, from any thread.
  std::function<void(std::size_t done, std::size_t total)> progress;
  /// Hears what Doxygen is doing, a few times a second and from any thread.
  std::function<void(std::string_view)> activity;
  /// Where downloads and documented revisions are kept for the next run; empty for nowhere.
  std::string cache_folder;
  /// Sent as a bearer token to `token_origin`, such as "https://example.org", and to no other.
  std::string token;
  std::string token_origin;

  /// Takes a folder or an archive for source, even where it holds Doxygen's output.
  bool prefers_source = false;
  /// What documents source, relative to `repository`; empty for the built-in one. A revision that
  /// lacks it gets the one on disk.
  std::string doxyfile;
  /// Whether the Doxyfile may run commands, and read the environment and files outside the source.
  bool trusts_doxyfile = false;
  /// With these, the built-in Doxyfile takes the headers outside `include/` folders too.
  std::vector<std::string> public_paths;
};

/// `$XDG_CACHE_HOME/doxdiff` or `~/.cache/doxdiff`; empty when there is no home.
std::string default_cache_folder();

/// What a report says about one side.
struct SetSummary {
  std::string label;
  std::string project;
  /// The project's own version number; empty when the set does not give it.
  std::string version;
  /// Doxygen's version; empty when the set does not give it.
  std::string doxygen;
  /// False for a partial set, where most linked files have no graph of their own.
  bool complete = false;
  /// Where its pages were read from, if that was a URL.
  std::string url;
};

/// One version of a project's Doxygen output. Immutable, and cheap to copy.
class DocSet {
public:
  explicit DocSet(std::shared_ptr<const Snapshot> snapshot);

  const SetSummary& summary() const;
  const std::vector<Diagnostic>& diagnostics() const;
  /// The model behind the set, which only the library can look into.
  const Snapshot& snapshot() const { return *m_snapshot; }

private:
  std::shared_ptr<const Snapshot> m_snapshot;
};

/// Reads a folder, a map, a tag file, a snapshot, `ARCHIVE[:FOLDER]`, git's `REV[:PATH]` or a URL.
/// Source is documented first, by the installed Doxygen. Throws Error when it is missing, or holds
/// neither Doxygen output nor headers.
DocSet load(const std::string& location, const LoadOptions& options = {});

/// Reads sets that are to be compared. It is quicker than `load` on each, takes "." beside a
/// revision for the work tree, and reads in each source the headers that it reads in another.
std::vector<DocSet> load_all(const std::vector<std::string>& locations,
                             const LoadOptions& options = {});

/// The two revisions of `A..B`, or the merge base and B of `A...B`; none for what is no range.
std::vector<std::string> ends_of_range(const std::string& range,
                                       const std::string& repository = ".");

/// "https://example.org:8443" for a URL there; empty for a location that is no http or https URL.
std::string origin_of(const std::string& location);

/// For a program that is told to stop: ends the programs that the library has started, and removes
/// its temporary folders. No work that needs either may follow, as it would wait for ever. It is
/// not safe in a signal handler.
void abandon_work();

/// The bytes of a file that `load` reads back as the same set.
std::string to_snapshot_file(const DocSet& set);

/// The files on the shortest proven include path, both ends included; empty when there is none.
/// A file is named by its path or a unique ending of it. Throws Error for any other name.
std::vector<std::string> include_path(const DocSet& set, const std::string& from,
                                      const std::string& to);

/// Replaces a file atomically. Throws Error, leaving the old content, when that fails.
void write_file(const std::string& path, const std::string& content);

} // namespace doxdiff

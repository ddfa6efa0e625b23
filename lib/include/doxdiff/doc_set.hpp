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
};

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

/// Reads a folder, a map, a tag file, a snapshot, `ARCHIVE[:FOLDER]` or git's `REV:PATH`.
/// Throws Error when it is missing or holds no Doxygen output.
DocSet load(const std::string& location, const LoadOptions& options = {});

/// The bytes of a file that `load` reads back as the same set.
std::string to_snapshot_file(const DocSet& set);

/// The files on the shortest proven include path, both ends included; empty when there is none.
/// A file is named by its path or a unique ending of it. Throws Error for any other name.
std::vector<std::string> include_path(const DocSet& set, const std::string& from,
                                      const std::string& to);

/// Replaces a file atomically. Throws Error, leaving the old content, when that fails.
void write_file(const std::string& path, const std::string& content);

} // namespace doxdiff

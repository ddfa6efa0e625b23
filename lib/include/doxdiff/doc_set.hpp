#pragma once

#include <doxdiff/diagnostic.hpp>

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

namespace doxdiff {

struct Snapshot;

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

/// The files on the shortest proven include path, both ends included; empty when there is none.
/// A file is named by its path or a unique ending of it; a folder stands for the files under it.
/// Throws Error for any other name.
std::vector<std::string> include_path(const DocSet& set, const std::string& from,
                                      const std::string& to);

} // namespace doxdiff

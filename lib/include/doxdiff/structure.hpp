#pragma once

#include <doxdiff/doc_set.hpp>

#include <optional>
#include <string>
#include <vector>

// The include structure of one version.

namespace doxdiff {

/// A breach of one of the configuration's include rules.
struct Violation {
  /// For a direct include, the id of the change that would add it.
  std::string id;
  std::string rule;
  /// The shortest chain of files, or a cycle with its first at both ends.
  std::vector<std::string> path;
  /// The chain ends at a header outside the project.
  bool external = false;
  /// Where to mend it; the line is 0 where it is unknown.
  std::string file;
  int line = 0;
  /// A phrase for people.
  std::string detail;
  /// The `#if`s along the chain.
  std::string condition;
  /// The chain goes on through a file that violates the same rule.
  bool is_inherited = false;
  /// The reason given in the configuration.
  std::optional<std::string> accepted;
};

struct CheckResult {
  SetSummary set;
  /// How many of the project's files were looked at, and by how many rules.
  std::size_t files = 0;
  std::size_t rules = 0;
  std::vector<Violation> violations;
  std::vector<Diagnostic> diagnostics;
};

/// An include, and what a header would no longer bring in without it.
struct IncludeCut {
  std::string from;
  std::string to;
  bool external = false;
  /// In `from`; 0 where it is unknown.
  int line = 0;
  std::size_t headers = 0;
  std::optional<std::size_t> lines;
};

struct HeaderCost {
  std::string header;
  /// The project's other headers that it brings in.
  std::size_t headers = 0;
  /// An estimate of what a compiler reads; empty where the set lacks the text.
  std::optional<std::size_t> lines;
  /// It brings in a header of another library, whose lines are not counted.
  bool lines_are_at_least = false;
  /// Those that save most, the largest first.
  std::vector<IncludeCut> cuts;
};

struct CostOptions {
  /// A file or a folder; empty for the public headers.
  std::string subject;
  std::vector<std::string> public_paths;
  std::size_t most_headers = SIZE_MAX;
  /// For a subject that is one file. Each of several has only its best.
  std::size_t most_cuts = SIZE_MAX;
  /// Threads to work with; 0 means one for each core.
  unsigned jobs = 0;
};

struct CostResult {
  SetSummary set;
  /// How many headers were asked about, of which the costliest are listed.
  std::size_t count = 0;
  std::vector<HeaderCost> headers;
};

} // namespace doxdiff

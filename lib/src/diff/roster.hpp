#pragma once

#include "diff/align/alignment.hpp"
#include "diff/evidence/verdict.hpp"

namespace doxdiff {

/// Both sides' nodes of one domain. Each list has an entry for each match.
struct Roster : Alignment {
  std::vector<bool> is_public;
  /// What the side that lacks it says of it.
  std::vector<Verdict> verdicts;
  /// The id of the difference that added or removed a match.
  std::map<NodeId, std::string> causes;
};

/// Thrown for a public path that matches no file on either side.
struct UnmatchedPublicPath : std::exception {
  UnmatchedPublicPath(std::string given, std::string known)
      : pattern(std::move(given)), example(std::move(known)) {}

  std::string pattern;
  /// A path that the sets do have; may be empty.
  std::string example;
};

/// With no public paths, every file is public.
Roster roster_of_files(const Sets& sets, Alignment files,
                       const std::vector<std::string>& public_paths);

/// Of those that both sides have, or that one has and the other is known to lack.
std::vector<std::string> compared_names(const Roster& nodes);

/// What has a qualified name is public unless that is an internal one. The verdicts are left open.
Roster roster_of_names(Alignment names);

} // namespace doxdiff

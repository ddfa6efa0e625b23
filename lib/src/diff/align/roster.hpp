#pragma once

#include "diff/align/alignment.hpp"
#include "model/evidence.hpp"
#include "model/privacy.hpp"

namespace doxdiff {

/// Both sides' nodes of one domain. Each list has an entry for each match.
struct Roster : Alignment {
  std::vector<bool> is_public;
  /// What the side that lacks it says of it.
  std::vector<Evidence> evidence;
  /// The id of the difference that added or removed a match.
  std::map<NodeId, std::string> causes;
  /// Of files only. One that is `marked_private` is public all the same, in what it declares.
  std::vector<Privacy> privacy;
  bool has_public_paths = false;
};

/// Whether no side has more of the file than its directives.
bool is_only_outlined(const Sets& sets, const Match& file);

/// With no public paths, what the project says of its headers decides. Throws UnmatchedPublicPath.
/// The evidence is left open.
Roster roster_of_files(const Sets& sets, Alignment files,
                       const std::vector<std::string>& public_paths);

/// Of those that both sides have, or that one has and the other is known to lack.
std::vector<std::string> compared_names(const Roster& nodes,
                                        const std::function<bool(const Match&)>& is_wanted = {});

/// What has a qualified name is public unless that is an internal one. The evidence are left open.
Roster roster_of_names(Alignment names);

} // namespace doxdiff

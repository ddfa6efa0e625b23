#pragma once

#include "model/account.hpp"
#include "model/difference.hpp"

#include <map>

namespace doxdiff {

/// All that two sets differ in, as data. The public ChangeSet is made from it, and says what the
/// members of the same name hold.
struct Comparison {
  std::vector<Difference> differences;
  std::vector<Caveat> caveats;
  bool has_public_paths = false;
  bool compared_api = false;
  /// The names of the files and the classes that both sides tell of, or whose change is confirmed.
  std::vector<std::string> compared_files;
  std::vector<std::string> compared_classes;
  std::size_t compared_guides = 0;
  /// The further files of which only the includes were compared.
  std::vector<std::string> outlined_files;
  /// What was not read, and differs between the sides.
  std::vector<PassedOver> unread_changes;
  Layouts layout;
  std::vector<ReachChange> reach;
  std::vector<CycleChange> cycles;
  MergedGraph include_graph;
  MergedGraph inheritance_graph;
  std::vector<FolderChange> folders;
  MergedGraph folder_graph;
  /// Over the same nodes. Each has the other's includes too, unless it is known to lack them.
  Both<IncludeGraph> includes;
  std::optional<ViolationCounts> violations;
  std::vector<Replacement> replacements;
  /// policy/ says what is needed.
  VersionAdvice version;
  /// What was taken off each side's paths.
  Both<std::string> build_roots;
  /// A compiler was asked.
  bool is_verified = false;
  /// The headers that were taken as not public though no option said so, with the reason.
  std::map<std::string, Privacy> private_headers;
  /// Without its coverage, which is summed once the configuration has left out its files.
  SiteChanges site;
  /// By declaring file; unset where a side has no descriptions of declarations.
  std::optional<std::map<std::string, Both<DocCoverage>>> coverage;
};

} // namespace doxdiff

#pragma once

#include "source/git.hpp"

#include <filesystem>
#include <optional>

namespace doxdiff {

/// One revision's tree of source files. Nothing here writes to the repository or its work tree.
/// Errors give the cause alone.
class Revision {
public:
  /// `repository` is any folder inside it.
  Revision(const std::string& repository, const std::string& name);

  /// The same for the same files, whatever the commit.
  std::string tree_id() const;
  /// The path from the top of the work tree to a file on disk; empty when it lies outside.
  std::string path_in_tree(const std::filesystem::path& file) const;
  /// Empty when the revision has no regular file there.
  std::optional<std::string> read(const std::string& path) const;
  /// Writes every file, with symbolic links and executable bits, into an empty folder.
  void export_to(const std::filesystem::path& folder) const;

private:
  GitLibrary m_library;
  GitPointer<git_repository> m_repository{nullptr, git_repository_free};
  GitPointer<git_object> m_tree{nullptr, git_object_free};
};

} // namespace doxdiff

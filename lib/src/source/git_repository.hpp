#pragma once

#include "source/source.hpp"
#include "support/process.hpp"

#include <filesystem>
#include <optional>

namespace doxdiff {

/// A repository, read through git's plumbing commands so that whatever git opens, we open. Nothing
/// here touches the work tree or the index. Errors give the cause alone.
class GitRepository {
public:
  struct Object {
    std::string id;
    /// "blob", "tree" or "commit"; empty for what is not there.
    std::string type;
    std::size_t size = 0;
  };

  struct Entry {
    std::string path;
    std::string id;
    bool is_link = false;
    /// Then `id` is a commit of another repository.
    bool is_submodule = false;
  };

  /// `folder` is any folder inside it.
  explicit GitRepository(std::string folder) : m_folder(std::move(folder)) {}

  /// What git printed. Throws Error with its message when it fails.
  std::string run(std::vector<std::string> arguments, const std::string& input = {}) const;
  /// The first line that git printed; empty when it fails.
  std::string ask(std::vector<std::string> arguments) const;

  /// What each name means, such as "main:docs", through the links that stay inside the tree.
  std::vector<Object> find(const std::vector<std::string>& names) const;
  /// The files, links and submodules under a tree.
  std::vector<Entry> list(const std::string& tree) const;
  /// What to give for a file that Git LFS holds.
  enum class Lfs : std::uint8_t { pointer, content };
  /// Hands each file's content to the sink once. A partial clone fetches what it lacks.
  void read(const std::vector<const Entry*>& files, Lfs lfs, unsigned jobs,
            const Source::Sink& sink) const;

  /// The repository of the submodule at a path from the top; empty where it was never fetched.
  std::optional<GitRepository> submodule(const std::string& path) const;

  /// The tree that a revision means; empty for what is no revision.
  std::string tree_of(const std::string& revision) const;
  /// The commit at which two revisions parted. Throws Error when there is none, with the cure for a
  /// shallow clone.
  std::string merge_base(const std::string& a, const std::string& b) const;
  /// Why git refuses the repository; empty where it opens it, and where there is none.
  std::string refusal() const;

  /// The top of the work tree; the folder itself for a bare repository.
  std::filesystem::path top() const;
  bool is_shallow() const;
  /// Why a revision was not found, with the cure for a shallow clone.
  std::string absence_of(const std::string& revision) const;

private:
  ProcessResult try_run(std::vector<std::string> arguments, const std::string& input) const;
  void fetch_missing(const std::vector<const Entry*>& files) const;
  std::string without_lfs(const Entry& file) const;

  std::string m_folder;
  Environment m_environment{{{"LC_ALL", "C"}}};
};

/// Whether the bytes stand in for a file that Git LFS holds.
bool is_lfs_pointer(std::string_view bytes);

} // namespace doxdiff

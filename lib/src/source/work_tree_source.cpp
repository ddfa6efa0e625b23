#include "source/work_tree_source.hpp"

#include "source/git_files.hpp"
#include "source/linked_tree.hpp"
#include "support/containers.hpp"
#include "support/file_io.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <deque>

namespace doxdiff {
namespace {

namespace fs = std::filesystem;

class WorkTreeSource : public Source {
public:
  explicit WorkTreeSource(const std::string& repository) : m_top(GitRepository(repository).top()) {
    list(m_repositories.emplace_back(repository), "");
    FollowedTree followed = follow_links(m_tree, "");
    m_paths = std::move(followed.files);
    m_mounts.aliases = std::move(followed.mounts.aliases);
    m_mounts.outward_links = std::move(followed.mounts.outward_links);
    for (const auto& file : m_paths) {
      add_name(file.first);
    }
  }

  void read(const std::vector<std::size_t>& batch, unsigned jobs, const Sink& sink) override {
    read_files(batch, GitRepository::Lfs::content, jobs, sink);
  }

  void read_at_hand(const std::vector<std::size_t>& batch, unsigned jobs,
                    const Sink& sink) override {
    read_files(batch, GitRepository::Lfs::pointer, jobs, sink);
  }

private:
  void read_files(const std::vector<std::size_t>& batch, GitRepository::Lfs lfs, unsigned jobs,
                  const Sink& sink) const {
    std::vector<const GitFile*> stored;
    std::vector<std::size_t> positions;
    std::string buffer;
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const std::string& path = m_paths.at(names()[batch[i]]);
      if (const GitFile* file = lookup(m_not_checked_out, path)) {
        stored.push_back(file);
        positions.push_back(i);
        continue;
      }
      Content content;
      try {
        content.bytes = read_regular_file(m_top / path, buffer);
      } catch (const Error& error) {
        content.error = error.what();
      }
      sink(i, content);
    }
    read_git_files(stored, lfs, jobs,
                   [&](std::size_t i, const Content& content) { sink(positions[i], content); });
  }

  /// `folder` is empty or ends in a slash.
  void list(const GitRepository& git, const std::string& folder) {
    const std::string tracked = git.run({"ls-files", "-z", "--full-name", "-t", "--stage", ":/"});
    for (const std::string_view line : split(tracked, '\0')) {
      const std::size_t tab = line.find('\t');
      const std::vector<std::string_view> words = split(line.substr(0, tab), ' ');
      const std::string own_path(line.substr(tab + 1));
      const GitRepository::Entry entry{folder + own_path, std::string(words.at(2)),
                                       words[1] == "120000", words[1] == "160000"};
      std::error_code ignored;
      if (entry.is_submodule) {
        list_submodule(git.submodule(own_path), entry);
      } else if (words[0] != "S" || fs::exists(m_top / entry.path, ignored)) {
        add_from_disk(entry);
      } else if (entry.is_link) {
        m_tree.links[entry.path] = git.ask({"cat-file", "blob", entry.id});
      } else {
        m_tree.files.insert(entry.path);
        m_not_checked_out[entry.path] = {&git, entry};
      }
    }
    const std::string others =
        git.run({"ls-files", "-z", "--full-name", "--others", "--exclude-standard", ":/"});
    for (const std::string_view path : split(others, '\0')) {
      add_from_disk({folder + std::string(path)});
    }
  }

  void list_submodule(std::optional<GitRepository> inner, const GitRepository::Entry& entry) {
    std::error_code ignored;
    const bool is_present = inner && fs::exists(m_top / entry.path / ".git", ignored);
    m_mounts.submodules[entry.path] = {is_present ? inner->ask({"rev-parse", "HEAD"}) : entry.id,
                                       is_present};
    if (is_present) {
      list(m_repositories.emplace_back(std::move(*inner)), entry.path + "/");
    }
  }

  void add_from_disk(const GitRepository::Entry& entry) {
    const fs::path file = m_top / entry.path;
    std::error_code ignored;
    if (fs::is_symlink(file, ignored)) {
      m_tree.links[entry.path] = fs::read_symlink(file, ignored);
    } else if (!fs::is_regular_file(file, ignored) || is_behind_link(entry.path)) {
      return;
    } else if (entry.is_link) {
      // Under core.symlinks=false a link is a file that holds its target.
      m_tree.links[entry.path] = read_file(file);
    } else {
      m_tree.files.insert(entry.path);
    }
  }

  /// A tracked file's folder may have been replaced by a link.
  bool is_behind_link(const std::string& path) {
    const auto [folder, is_new] = m_linked_folders.try_emplace(std::string(directory_of(path)));
    if (std::error_code ignored; is_new) {
      const fs::path whole = (m_top / path).parent_path();
      folder->second = fs::canonical(whole, ignored) != whole;
    }
    return folder->second;
  }

  fs::path m_top;
  std::deque<GitRepository> m_repositories;
  LinkedTree m_tree;
  /// The file that holds each name's bytes.
  std::map<std::string, std::string> m_paths;
  StringMap<GitFile> m_not_checked_out;
  StringMap<bool> m_linked_folders;
};

} // namespace

std::unique_ptr<Source> open_work_tree(const std::string& repository) {
  return std::make_unique<WorkTreeSource>(repository);
}

} // namespace doxdiff

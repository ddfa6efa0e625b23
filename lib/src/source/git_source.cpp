#include "source/git_source.hpp"

#include "source/git_repository.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>
#include <span>

namespace doxdiff {
namespace {

class GitSource : public Source {
public:
  GitSource(const std::string& repository, const std::string& spec) : m_git(repository) {
    const std::string revision = spec.substr(0, spec.find(':'));
    // A path that starts with a dot is from the working folder.
    const std::string given = spec.substr(revision.size() + 1);
    const bool is_relative =
        given == "." || given == ".." || given.starts_with("./") || given.starts_with("../");
    std::string path = std::filesystem::path(
                           (is_relative ? m_git.ask({"rev-parse", "--show-prefix"}) : "") + given)
                           .lexically_normal()
                           .string();
    path = path == "." ? "" : normal_path(path);
    const bool is_known =
        !m_git.ask({"rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{tree}"})
             .empty();
    const GitRepository::Object found =
        is_known ? m_git.find({revision + ":" + path}).front() : GitRepository::Object();
    if (found.type == "blob") {
      add({std::string(base_name(path)), found.id});
    } else if (found.type == "tree") {
      m_root = revision + ":" + path + (path.empty() ? "" : "/");
      list(found.id, "");
    } else {
      throw Error("no such file or folder, and as a git revision: " + m_git.absence_of(revision));
    }
    sort_names();
  }

  void read(const std::vector<std::size_t>& batch, unsigned jobs, const Sink& sink) override {
    std::vector<const GitRepository::Entry*> files;
    files.reserve(batch.size());
    for (const std::size_t place : batch) {
      files.push_back(&m_files.at(names()[place]));
    }
    m_git.read(files, jobs, sink);
  }

private:
  void add(const GitRepository::Entry& file) {
    const std::vector<std::string_view> parts = split(file.path, '/');
    if (!is_hidden(file.path) &&
        (parts.size() <= max_folder_depth + 1 ||
         admit_folder(join(std::span(parts).first(max_folder_depth + 1), "/") + "/",
                      parts.size()))) {
      add_name(file.path);
      m_files[file.path] = file;
    }
  }

  /// As on disk, a linked folder is listed only if it has no other name here.
  void list(const std::string& tree, const std::string& folder) {
    const std::string trees = m_git.run({"ls-tree", "-r", "-d", "-z", "--full-tree", tree});
    m_listed.insert(tree);
    for (const std::string_view line : split(trees, '\0')) {
      m_listed.emplace(split(line.substr(0, line.find('\t')), ' ').at(2));
    }
    std::vector<std::string> links;
    for (GitRepository::Entry& entry : m_git.list(tree)) {
      entry.path.insert(0, folder);
      entry.is_link ? links.push_back(m_root + entry.path) : add(entry);
    }
    const std::vector<GitRepository::Object> targets = m_git.find(links);
    for (std::size_t i = 0; i < links.size(); ++i) {
      const std::string path = links[i].substr(m_root.size());
      if (targets[i].type == "blob") {
        add({path, targets[i].id});
      } else if (targets[i].type == "tree" && !m_listed.contains(targets[i].id)) {
        list(targets[i].id, path + "/");
      }
    }
  }

  GitRepository m_git;
  /// What goes before a name to make it one of git's.
  std::string m_root;
  StringSet m_listed;
  StringMap<GitRepository::Entry> m_files;
};

} // namespace

std::unique_ptr<Source> open_revision(const std::string& repository, const std::string& spec) {
  return std::make_unique<GitSource>(repository, spec);
}

} // namespace doxdiff

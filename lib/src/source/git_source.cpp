#include "source/git_source.hpp"

#include "source/git_files.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <deque>
#include <span>

namespace doxdiff {
namespace {

/// A path that starts with a dot is from the working folder.
std::string path_from_top(const GitRepository& git, const std::string& given) {
  const bool is_relative =
      given == "." || given == ".." || given.starts_with("./") || given.starts_with("../");
  const std::string start = is_relative ? git.ask({"rev-parse", "--show-prefix"}) : "";
  return normal_path(std::filesystem::path(start + given).lexically_normal().string());
}

class GitSource : public Source {
public:
  GitSource(const std::string& repository, const std::string& spec) {
    const GitRepository& git = m_repositories.emplace_back(repository);
    const std::string revision = spec.substr(0, spec.find(':'));
    const std::string path = path_from_top(git, spec.substr(revision.size() + 1));
    GitRepository::Object found;
    if (!git.tree_of(revision).empty()) {
      found = git.find({revision + ":" + path}).front();
    }
    if (found.type == "blob") {
      add(git, {std::string(base_name(path)), found.id});
    } else if (found.type == "tree") {
      list({git, revision, path.empty() ? "" : path + "/", ""}, found.id);
    } else {
      throw Error("no such file or folder, and as a git revision: " + git.absence_of(revision));
    }
    sort_names();
  }

  void read(const std::vector<std::size_t>& batch, unsigned jobs, const Sink& sink) override {
    read_git_files(files_of(batch), GitRepository::Lfs::content, jobs, sink);
  }

  void read_at_hand(const std::vector<std::size_t>& batch, unsigned jobs,
                    const Sink& sink) override {
    read_git_files(files_of(batch), GitRepository::Lfs::pointer, jobs, sink);
  }

private:
  /// A folder of a revision. Its path there and its name here are empty or end in a slash.
  struct Folder {
    const GitRepository& git;
    std::string revision;
    std::string path;
    std::string name;
  };

  std::vector<const GitFile*> files_of(const std::vector<std::size_t>& batch) const {
    return transformed(batch, [&](const std::size_t place) { return &m_files.at(names()[place]); });
  }

  void add(const GitRepository& git, const GitRepository::Entry& file) {
    const std::vector<std::string_view> parts = split(file.path, '/');
    if (parts.size() <= max_folder_depth + 1 ||
        admit_folder(join(std::span(parts).first(max_folder_depth + 1), "/") + "/", parts.size())) {
      add_name(file.path);
      m_files[file.path] = {&git, file};
    }
  }

  void list(const Folder& folder, const std::string& tree) {
    const std::string trees = folder.git.run({"ls-tree", "-r", "-d", "-z", "--full-tree", tree});
    m_listed.emplace(tree, normal_path(folder.name));
    for (const std::string_view line : split(trees, '\0')) {
      const std::size_t tab = line.find('\t');
      m_listed.emplace(split(line.substr(0, tab), ' ').at(2),
                       folder.name + std::string(line.substr(tab + 1)));
    }
    std::vector<GitRepository::Entry> links;
    for (const GitRepository::Entry& entry : folder.git.list(tree)) {
      if (entry.is_link) {
        links.push_back(entry);
      } else if (entry.is_submodule) {
        list_submodule(folder, entry);
      } else {
        add(folder.git, {folder.name + entry.path, entry.id});
      }
    }
    follow(folder, links);
  }

  void list_submodule(const Folder& folder, const GitRepository::Entry& entry) {
    std::optional<GitRepository> inner = folder.git.submodule(folder.path + entry.path);
    const std::string tree = inner ? inner->tree_of(entry.id) : "";
    const std::string name = folder.name + entry.path;
    m_mounts.submodules[name] = {entry.id, !tree.empty()};
    if (!tree.empty()) {
      list({m_repositories.emplace_back(std::move(*inner)), entry.id, "", name + "/"}, tree);
    }
  }

  /// As on disk, a linked folder is listed only if it has no other name here.
  void follow(const Folder& folder, const std::vector<GitRepository::Entry>& links) {
    auto specs = transformed(links, [&](const GitRepository::Entry& link) {
      return folder.revision + ":" + folder.path + link.path;
    });
    const std::vector<GitRepository::Object> targets = folder.git.find(specs);
    for (std::size_t i = 0; i < links.size(); ++i) {
      const std::string name = folder.name + links[i].path;
      if (targets[i].type == "blob") {
        add(folder.git, {name, targets[i].id});
      } else if (targets[i].type != "tree") {
        m_mounts.outward_links.emplace(name, folder.git.ask({"cat-file", "blob", links[i].id}));
      } else if (const std::string* listed = lookup(m_listed, targets[i].id)) {
        m_mounts.aliases.emplace(name, *listed);
      } else {
        list({folder.git, folder.revision, folder.path + links[i].path + "/", name + "/"},
             targets[i].id);
      }
    }
  }

  std::deque<GitRepository> m_repositories;
  /// The names of the trees, by their ids.
  StringMap<std::string> m_listed;
  StringMap<GitFile> m_files;
};

} // namespace

std::unique_ptr<Source> open_revision(const std::string& repository, const std::string& spec) {
  return std::make_unique<GitSource>(repository, spec);
}

} // namespace doxdiff

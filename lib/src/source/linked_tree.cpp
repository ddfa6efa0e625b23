#include "source/linked_tree.hpp"

#include "support/containers.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// The path with no link in it; empty where it leads out of the tree, or round in a circle.
std::optional<std::string> real_path(const LinkedTree& tree, const std::string& path) {
  constexpr int most_links = 40;
  std::vector<std::string_view> done;
  std::vector<std::string_view> pending = split(path, '/');
  std::ranges::reverse(pending);
  for (int links = 0; !pending.empty();) {
    const std::string_view part = pending.back();
    pending.pop_back();
    if (part == ".." && done.empty()) {
      return std::nullopt;
    }
    if (part == "..") {
      done.pop_back();
    } else if (part != ".") {
      done.push_back(part);
    }
    if (const std::string* target = lookup(tree.links, join(done, "/"))) {
      if (++links > most_links || target->starts_with('/')) {
        return std::nullopt;
      }
      done.pop_back();
      const std::vector<std::string_view> parts = split(*target, '/');
      pending.insert(pending.end(), parts.rbegin(), parts.rend());
    }
  }
  return join(done, "/");
}

std::string as_folder(const std::string& path) {
  return path.empty() ? "" : path + "/";
}

class LinkFollower {
public:
  explicit LinkFollower(const LinkedTree& tree) : m_tree(tree) {}

  /// Both are empty or end in a slash.
  void list(const std::string& folder, const std::string& name) {
    m_listed.emplace(folder, name);
    for (auto file = m_tree.files.lower_bound(folder);
         file != m_tree.files.end() && file->starts_with(folder); ++file) {
      result.files.emplace(name + file->substr(folder.size()), *file);
    }
    for (auto link = m_tree.links.lower_bound(folder);
         link != m_tree.links.end() && link->first.starts_with(folder); ++link) {
      follow(link->first, name + link->first.substr(folder.size()));
    }
  }

  FollowedTree result;

private:
  bool is_folder(const std::string& folder) const {
    const auto file = m_tree.files.lower_bound(folder);
    return file != m_tree.files.end() && file->starts_with(folder);
  }

  void follow(const std::string& link, const std::string& name) {
    const std::optional<std::string> target = real_path(m_tree, link);
    if (target && m_tree.files.contains(*target)) {
      result.files.emplace(name, *target);
      return;
    }
    const std::string folder = as_folder(target.value_or(""));
    if (!target || !is_folder(folder)) {
      result.mounts.outward_links.emplace(name, m_tree.links.at(link));
      return;
    }
    for (const auto& [listed, listed_name] : m_listed) {
      if (folder.starts_with(listed)) {
        result.mounts.aliases.emplace(name,
                                      normal_path(listed_name + folder.substr(listed.size())));
        return;
      }
    }
    // A link to a folder above would list everything again.
    if (!link.starts_with(folder)) {
      list(folder, name + "/");
    }
  }

  const LinkedTree& m_tree;
  std::map<std::string, std::string> m_listed;
};

} // namespace

FollowedTree follow_links(const LinkedTree& tree, const std::string& folder) {
  LinkFollower follower(tree);
  if (const std::optional<std::string> real = real_path(tree, folder)) {
    follower.list(as_folder(*real), "");
  }
  return std::move(follower.result);
}

} // namespace doxdiff

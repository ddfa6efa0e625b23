#include "source/folder_source.hpp"

#include "support/file_io.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"

#include <doxdiff/error.hpp>

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <system_error>

namespace doxdiff {
namespace {

class FolderSource : public Source {
public:
  explicit FolderSource(const std::string& path) : m_root(path + "/") {
    list("", 0);
    // Linked folders come last, so that a real folder is known by its own name.
    while (!m_linked.empty()) {
      const auto [folder, depth] = *m_linked.begin();
      m_linked.erase(m_linked.begin());
      list(folder, depth);
    }
    if (const auto root = unlisted().find(""); root != unlisted().end()) {
      throw Error(root->second);
    }
    sort_names();
  }

  void read(const std::vector<std::size_t>& batch, unsigned jobs, const Sink& sink) override {
    parallel_for(batch.size(), jobs, [&](std::size_t i) {
      thread_local std::string buffer;
      Content content;
      try {
        content.bytes = read_regular_file(m_root + names()[batch[i]], buffer);
      } catch (const Error& error) {
        content.error = error.what();
      }
      sink(i, content);
    });
  }

private:
  std::size_t count_files() const override { return count_in(m_root, 0); }

  static std::size_t count_in(const std::string& folder, std::size_t depth) {
    const std::unique_ptr<DIR, int (*)(DIR*)> stream(opendir(folder.c_str()), closedir);
    std::size_t count = 0;
    while (const dirent* entry = stream && depth <= max_folder_depth && count <= max_file_count
                                     ? readdir(stream.get())
                                     : nullptr) {
      count += entry->d_name[0] == '.'   ? 0
               : entry->d_type == DT_DIR ? count_in(folder + entry->d_name + "/", depth + 1)
                                         : 1;
    }
    return count;
  }

  // readdir gives each entry's type for free, where std::filesystem builds a path for each.
  void list(const std::string& folder, std::size_t depth) {
    if (!admit_folder(folder, depth)) {
      return;
    }
    const std::unique_ptr<DIR, int (*)(DIR*)> stream(opendir((m_root + folder).c_str()), closedir);
    struct stat status {};
    if (!stream || fstat(dirfd(stream.get()), &status) != 0) {
      add_unlisted(folder, std::generic_category().message(errno));
      return;
    }
    if (const auto [seen, is_new] = m_seen.try_emplace({status.st_dev, status.st_ino}, folder);
        !is_new) {
      m_mounts.aliases.emplace(normal_path(folder), normal_path(seen->second));
      return;
    }
    while (const dirent* entry = readdir(stream.get())) {
      const std::string_view name = entry->d_name;
      if (name.starts_with('.')) {
        continue;
      }
      std::string path = folder + std::string(name);
      if (entry->d_type == DT_LNK || entry->d_type == DT_UNKNOWN) {
        note_outward_link(path);
      }
      if (entry->d_type == DT_DIR) {
        list(path + "/", depth + 1);
      } else if (entry->d_type != DT_REG &&
                 fstatat(dirfd(stream.get()), entry->d_name, &status, 0) == 0 &&
                 S_ISDIR(status.st_mode)) {
        m_linked.emplace(path + "/", depth + 1);
      } else {
        add_name(std::move(path));
      }
    }
  }

  void note_outward_link(const std::string& path) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    const fs::path target = fs::read_symlink(m_root + path, ignored);
    if (!target.empty() &&
        !lies_in(fs::canonical(m_root + path, ignored).string(), fs::canonical(m_root).string())) {
      m_mounts.outward_links.emplace(path, target);
    }
  }

  std::string m_root;
  /// With the names that they are listed under.
  std::map<std::pair<dev_t, ino_t>, std::string> m_seen;
  std::map<std::string, std::size_t> m_linked;
};

} // namespace

std::unique_ptr<Source> open_folder(const std::string& path) {
  return std::make_unique<FolderSource>(path);
}

} // namespace doxdiff

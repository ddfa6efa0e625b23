#include "source/archive_source.hpp"

#include "source/archive_cursor.hpp"
#include "source/linked_tree.hpp"
#include "support/containers.hpp"
#include "support/file_io.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"
#include "support/temporary_folder.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <clocale>

namespace doxdiff {
namespace {

constexpr std::size_t archive_cache_size = std::size_t{512} << 20;

std::string entry_path(const char* name) {
  const std::string path = normal_path(name == nullptr ? "" : name);
  return path.substr(path.starts_with('/') ? 1 : 0);
}

class ArchiveSource : public Source {
public:
  ArchiveSource(std::string path, const std::string& folder, const KeepPredicate& keep)
      : m_path(std::move(path)), m_prefix(entry_path(folder.c_str())) {
    m_prefix += m_prefix.empty() ? "" : "/";
    unwrap();
    name_files(list(keep));
    check_gzip(m_path);
    if (names().empty() && !m_prefix.empty()) {
      throw Error("the archive has nothing under " + m_prefix);
    }
    sort_names();
  }

  void read(const std::vector<std::size_t>& batch, unsigned jobs, const Sink& sink) override {
    std::vector<std::pair<std::size_t, const std::string*>> cached;
    StringMap<std::vector<std::size_t>> wanted;
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const std::string& entry = m_data_entry.at(names()[batch[i]]);
      if (const std::string* bytes = lookup(m_cache, entry)) {
        cached.emplace_back(i, bytes);
      } else {
        wanted[entry].push_back(i);
      }
    }
    parallel_for(cached.size(), jobs, [&](std::size_t i) {
      sink(cached[i].first, {*cached[i].second, {}});
    });
    if (!wanted.empty()) {
      stream(wanted, sink);
    }
  }

private:
  std::size_t count_files() const override {
    std::size_t count = 0;
    for (ArchiveCursor cursor(m_path); count <= max_file_count && cursor.next() != nullptr;) {
      ++count;
    }
    return count;
  }

  /// An artifact of GitHub Pages is a zip that holds one tar.
  void unwrap() {
    if (ArchiveCursor cursor(m_path); !names_archive(cursor.next()) || cursor.next() != nullptr) {
      return;
    }
    check_gzip(m_path);
    ArchiveCursor cursor(m_path);
    cursor.next();
    m_path = m_unwrapped.emplace().path() / "inner";
    cursor.extract(m_path);
  }

  static bool names_archive(archive_entry* entry) {
    return entry != nullptr && has_archive_name(entry_path(archive_entry_pathname(entry)));
  }

  LinkedTree list(const KeepPredicate& keep) {
    LinkedTree tree;
    ArchiveCursor cursor(m_path);
    std::size_t entries = 0;
    std::size_t unpacked = 0;
    std::size_t kept = 0;
    std::string buffer;
    while (archive_entry* entry = cursor.next()) {
      const auto size =
          static_cast<std::size_t>(std::max<la_int64_t>(archive_entry_size(entry), 0));
      unpacked += size;
      if (++entries > max_file_count || unpacked > max_unpacked_size) {
        throw Error(unpacks_to_too_much());
      }
      const std::string path = entry_path(archive_entry_pathname(entry));
      std::string_view name = path;
      if (const char* original = archive_entry_hardlink(entry)) {
        std::string to_top;
        for (const char c : path) {
          to_top += c == '/' ? "../" : "";
        }
        tree.links[path] = to_top + entry_path(original);
      } else if (const char* target = archive_entry_symlink(entry)) {
        tree.links[path] = target;
      } else if (archive_entry_filetype(entry) == AE_IFREG) {
        tree.files.insert(path);
        const bool fits = size <= max_file_size && kept + size <= archive_cache_size;
        if (fits && consume_prefix(name, m_prefix) && keep(name) &&
            cursor.content(buffer).error.empty()) {
          kept += buffer.size();
          m_cache[path] = buffer;
        }
      }
    }
    return tree;
  }

  void name_files(const LinkedTree& tree) {
    FollowedTree followed = follow_links(tree, m_prefix);
    m_mounts = std::move(followed.mounts);
    // As in a folder, a link that leads nowhere is a file that cannot be read.
    for (const auto& link : m_mounts.outward_links) {
      followed.files.emplace(link.first, "/");
    }
    for (auto& [name, entry] : followed.files) {
      if (!is_hidden(name)) {
        add_name(name);
        m_data_entry[name] = std::move(entry);
      }
    }
  }

  void stream(StringMap<std::vector<std::size_t>>& wanted, const Sink& sink) {
    ArchiveCursor cursor(m_path);
    std::string buffer;
    archive_entry* entry = nullptr;
    while (!wanted.empty() && (entry = cursor.next()) != nullptr) {
      const auto found = wanted.find(entry_path(archive_entry_pathname(entry)));
      if (found != wanted.end()) {
        const Content content = cursor.content(buffer);
        for (const std::size_t position : found->second) {
          sink(position, content);
        }
        wanted.erase(found);
      }
    }
    for (const auto& missing : wanted) {
      for (const std::size_t position : missing.second) {
        sink(position, {{}, "a link to a file that the archive lacks"});
      }
    }
  }

  std::string m_path;
  std::optional<TemporaryFolder> m_unwrapped;
  std::string m_prefix;
  /// The entry that holds each name's bytes, which for a link is another one.
  StringMap<std::string> m_data_entry;
  StringMap<std::string> m_cache;
};

} // namespace

bool has_archive_name(std::string_view path) {
  const std::string name = lower_case(base_name(path));
  return extension_of(without_extension(name)) == "tar" ||
         is_one_of(extension_of(name), {"tar", "tgz", "tbz2", "txz", "tzst", "zip", "7z"});
}

bool is_archive(const std::string& path) {
  if (has_archive_name(path) && !path.ends_with(".doxdiff")) {
    return true;
  }
  try {
    return ArchiveCursor(path).next() != nullptr;
  } catch (const Error&) {
    return false;
  }
}

std::unique_ptr<Source> open_archive(const std::string& path, const std::string& folder,
                                     const KeepPredicate& keep) {
  return std::make_unique<ArchiveSource>(path, folder, keep);
}

} // namespace doxdiff

#include "source/archive_source.hpp"

#include "source/archive_cursor.hpp"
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
    list(keep);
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

  void list(const KeepPredicate& keep) {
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
      const char* link = archive_entry_hardlink(entry);
      std::string_view name = path;
      if ((link == nullptr && archive_entry_filetype(entry) != AE_IFREG) ||
          !consume_prefix(name, m_prefix) || is_hidden(name)) {
        continue;
      }
      add_name(std::string(name));
      m_data_entry[std::string(name)] = link == nullptr ? path : entry_path(link);
      if (link == nullptr && size <= max_file_size && kept + size <= archive_cache_size &&
          keep(name) && cursor.content(buffer).error.empty()) {
        kept += buffer.size();
        m_cache[path] = buffer;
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
  /// The entry that holds each name's bytes, which for a hard link is another one.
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

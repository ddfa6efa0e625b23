#include "source/archive_source.hpp"

#include "support/containers.hpp"
#include "support/file_io.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <archive.h>
#include <archive_entry.h>

#include <clocale>

namespace doxdiff {
namespace {

constexpr std::size_t archive_cache_size = std::size_t{512} << 20;

/// One pass over an archive.
class ArchiveCursor {
public:
  explicit ArchiveCursor(const std::string& path)
      : m_utf8(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), m_previous(uselocale(m_utf8)) {
    archive_read_support_filter_all(m_archive.get());
    archive_read_support_format_tar(m_archive.get());
    archive_read_support_format_zip(m_archive.get());
    archive_read_support_format_7zip(m_archive.get());
    m_opened = archive_read_open_filename(m_archive.get(), path.c_str(), 1 << 16) == ARCHIVE_OK;
  }
  ~ArchiveCursor() {
    uselocale(m_previous);
    if (m_utf8 != nullptr) {
      freelocale(m_utf8);
    }
  }
  ArchiveCursor(const ArchiveCursor&) = delete;
  ArchiveCursor& operator=(const ArchiveCursor&) = delete;

  /// Null at the end. Throws Error when the rest cannot be listed.
  archive_entry* next() {
    archive_entry* entry = nullptr;
    const int status = m_opened ? archive_read_next_header(m_archive.get(), &entry) : ARCHIVE_FATAL;
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN && status != ARCHIVE_EOF) {
      throw Error(problem());
    }
    return status == ARCHIVE_EOF ? nullptr : entry;
  }

  Content content(std::string& buffer) {
    buffer.clear();
    const void* block = nullptr;
    std::size_t size = 0;
    la_int64_t offset = 0;
    int status = ARCHIVE_OK;
    while ((status = archive_read_data_block(m_archive.get(), &block, &size, &offset)) ==
           ARCHIVE_OK) {
      if (buffer.size() + size > max_file_size) {
        return {{}, file_too_large()};
      }
      buffer.append(static_cast<const char*>(block), size);
    }
    return status == ARCHIVE_EOF ? Content{buffer, {}} : Content{{}, problem()};
  }

private:
  std::string problem() {
    const char* cause = archive_error_string(m_archive.get());
    return std::string("the archive is cut or damaged: ") + (cause == nullptr ? "no data" : cause);
  }

  // libarchive converts names to the thread's locale, and loses those that do not fit it.
  locale_t m_utf8;
  locale_t m_previous;
  std::unique_ptr<archive, int (*)(archive*)> m_archive{archive_read_new(), archive_read_free};
  bool m_opened = false;
};

std::string entry_path(const char* name) {
  const std::string path = normal_path(name == nullptr ? "" : name);
  return path.substr(path.starts_with('/') ? 1 : 0);
}

class ArchiveSource : public Source {
public:
  ArchiveSource(std::string path, const std::string& folder, const KeepPredicate& keep)
      : m_path(std::move(path)), m_prefix(entry_path(folder.c_str())) {
    m_prefix += m_prefix.empty() ? "" : "/";
    list(keep);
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
        throw Error("the archive unpacks to more than the limit of " +
                    std::to_string(max_unpacked_size >> 30) + " GiB or " +
                    std::to_string(max_file_count) + " files");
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

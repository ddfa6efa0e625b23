#pragma once

#include "source/source.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <clocale>

namespace doxdiff {

/// One pass over an archive. Errors give the cause alone.
class ArchiveCursor {
public:
  explicit ArchiveCursor(const std::string& path);
  ~ArchiveCursor();
  ArchiveCursor(const ArchiveCursor&) = delete;
  ArchiveCursor& operator=(const ArchiveCursor&) = delete;

  /// Null at the end. Throws Error when the rest cannot be listed.
  archive_entry* next();

  Content content(std::string& buffer);
  /// Writes the current entry to a new file.
  void extract(const std::string& file);

private:
  std::string problem();

  // libarchive converts names to the thread's locale, and loses those that do not fit it.
  locale_t m_utf8;
  locale_t m_previous;
  std::unique_ptr<archive, int (*)(archive*)> m_archive{archive_read_new(), archive_read_free};
  bool m_opened = false;
};

std::string unpacks_to_too_much();

/// Throws Error for a gzip file whose checksum is wrong, which libarchive does not notice.
void check_gzip(const std::string& path);

} // namespace doxdiff

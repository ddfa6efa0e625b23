#include "source/archive_cursor.hpp"

#include "support/file_io.hpp"

#include <fstream>

#include <doxdiff/error.hpp>

#include <zlib.h>

#include <cstdio>

namespace doxdiff {
namespace {

const std::string is_damaged = "the archive is cut or damaged: ";

} // namespace

ArchiveCursor::ArchiveCursor(const std::string& path)
    : m_utf8(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), m_previous(uselocale(m_utf8)) {
  archive_read_support_filter_all(m_archive.get());
  archive_read_support_format_tar(m_archive.get());
  // This reader needs the list at the end, which a cut file lacks.
  archive_read_support_format_zip_seekable(m_archive.get());
  archive_read_support_format_7zip(m_archive.get());
  // Reading on past the end mark reaches the compressor's checksum.
  archive_read_set_format_option(m_archive.get(), "tar", "read_concatenated_archives", "1");
  m_opened = archive_read_open_filename(m_archive.get(), path.c_str(), 1 << 16) == ARCHIVE_OK;
}

ArchiveCursor::~ArchiveCursor() {
  uselocale(m_previous);
  if (m_utf8 != nullptr) {
    freelocale(m_utf8);
  }
}

archive_entry* ArchiveCursor::next() {
  archive_entry* entry = nullptr;
  const int status = m_opened ? archive_read_next_header(m_archive.get(), &entry) : ARCHIVE_FATAL;
  if (status != ARCHIVE_OK && status != ARCHIVE_WARN && status != ARCHIVE_EOF) {
    throw Error(problem());
  }
  if (status == ARCHIVE_EOF &&
      (archive_format(m_archive.get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_TAR &&
      archive_filter_bytes(m_archive.get(), 0) == archive_read_header_position(m_archive.get())) {
    throw Error(is_damaged + "it has no end mark");
  }
  return status == ARCHIVE_EOF ? nullptr : entry;
}

Content ArchiveCursor::content(std::string& buffer) {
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

void ArchiveCursor::extract(const std::string& file) {
  std::ofstream output(file, std::ios::binary);
  std::vector<char> block(std::size_t{1} << 16);
  std::size_t total = 0;
  for (la_ssize_t size = 1; size != 0; total += static_cast<std::size_t>(size)) {
    if (size = archive_read_data(m_archive.get(), block.data(), block.size()); size < 0) {
      throw Error(problem());
    }
    if (total > max_unpacked_size) {
      throw Error(unpacks_to_too_much());
    }
    if (!output.write(block.data(), size).flush()) {
      throw Error("cannot write to the temporary folder: " +
                  std::generic_category().message(errno));
    }
  }
}

std::string ArchiveCursor::problem() {
  const char* cause = archive_error_string(m_archive.get());
  return is_damaged + (cause == nullptr ? "no data" : cause);
}

std::string unpacks_to_too_much() {
  return "the archive unpacks to more than the limit of " +
         std::to_string(max_unpacked_size >> 30) + " GiB or " + std::to_string(max_file_count) +
         " files";
}

void check_gzip(const std::string& path) {
  const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(path.c_str(), "rbe"), gzclose);
  if (!file || gzdirect(file.get()) != 0) {
    return;
  }
  constexpr unsigned block_size = 1U << 18;
  std::vector<char> block(block_size);
  while (gzread(file.get(), block.data(), block_size) > 0) {
    if (static_cast<std::size_t>(gztell(file.get())) > 2 * max_unpacked_size) {
      throw Error(unpacks_to_too_much());
    }
  }
  int status = Z_OK;
  gzerror(file.get(), &status);
  if (status != Z_OK) {
    throw Error(is_damaged + "its gzip checksum is wrong");
  }
}

} // namespace doxdiff

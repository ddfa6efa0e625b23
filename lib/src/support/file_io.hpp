#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace doxdiff {

/// No single input file is read past this size.
inline constexpr std::size_t max_file_size = std::size_t{256} << 20;

/// Throws Error with the cause that `errno` gives.
[[noreturn]] void throw_errno();

/// An open file, which no child inherits.
class Descriptor {
public:
  /// Throws Error with the cause alone.
  Descriptor(const std::string& path, int flags);
  ~Descriptor();
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  int get() const { return m_fd; }

private:
  int m_fd;
};

/// The message for a file past `max_file_size`.
std::string file_too_large();

/// Reads a regular file into `buffer`, which only grows, and returns the part that holds it.
/// Throws Error with the cause alone. A FIFO or a device is refused, not waited for.
std::string_view read_regular_file(const std::string& path, std::string& buffer);

/// Like read_regular_file, but the Error names the file.
std::string read_file(const std::string& path);

/// A file that a user wrote, in UTF-8 whatever it was saved as. The Error names the file.
std::string read_text_file(const std::string& path);

/// At most so many bytes from the end of a file.
std::string read_tail(const std::string& path, std::size_t size);

/// While it lives, no other one is held for a file in the same folder, by this process or another.
/// The folder is locked since a file that is replaced is another file.
class FolderLock {
public:
  explicit FolderLock(const std::string& file);
  ~FolderLock();
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;

private:
  int m_descriptor;
};

} // namespace doxdiff

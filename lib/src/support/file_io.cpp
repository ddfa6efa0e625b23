#include "support/file_io.hpp"

#include "support/encoding.hpp"

#include <doxdiff/error.hpp>
#include <doxdiff/system.hpp>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <system_error>

namespace doxdiff {
namespace {

void write_all(int file, std::string_view content) {
  while (!content.empty()) {
    const ssize_t written = write(file, content.data(), content.size());
    if (written < 0 && errno != EINTR) {
      throw_errno();
    }
    content.remove_prefix(written < 0 ? 0 : static_cast<std::size_t>(written));
  }
}

/// A symbolic link stays one, and its target gets the content, even if that is yet to be made.
std::string behind_links(std::filesystem::path path) {
  constexpr int most_links = 40;
  std::error_code ignored;
  for (int links = 0; std::filesystem::is_symlink(path, ignored); ++links) {
    if (links == most_links) {
      throw Error(std::generic_category().message(ELOOP));
    }
    path = path.parent_path() / std::filesystem::read_symlink(path, ignored);
  }
  return path;
}

void replace_file(const std::string& path, std::string_view content) {
  struct stat old_file {};
  const bool exists = stat(path.c_str(), &old_file) == 0;
  // A name for an open descriptor leads to whatever the shell opened, which may be a log.
  const bool is_descriptor =
      path.starts_with("/dev/std") || path.starts_with("/dev/fd/") || path.starts_with("/proc/");
  if (struct stat output{}; is_descriptor && exists && fstat(STDOUT_FILENO, &output) == 0 &&
                            output.st_dev == old_file.st_dev && output.st_ino == old_file.st_ino) {
    write_all(STDOUT_FILENO, content);
    return;
  }
  if (is_descriptor || (exists && !S_ISREG(old_file.st_mode))) {
    // Renaming over a device or a pipe would destroy it.
    write_all(Descriptor(path, O_WRONLY | O_APPEND).get(), content);
    return;
  }
  const std::string target = behind_links(path);
  const std::string temporary = target + ".tmp" + std::to_string(getpid());
  const Descriptor file(temporary, O_WRONLY | O_CREAT | O_EXCL);
  try {
    write_all(file.get(), content);
    if ((exists && fchmod(file.get(), old_file.st_mode & 07777) != 0) || fsync(file.get()) != 0 ||
        rename(temporary.c_str(), target.c_str()) != 0) {
      throw_errno();
    }
  } catch (const Error&) {
    unlink(temporary.c_str());
    throw;
  }
}

} // namespace

void throw_errno() {
  throw Error(std::generic_category().message(errno));
}

Descriptor::Descriptor(const std::string& path, int flags)
    : m_fd(open(path.c_str(), flags | O_CLOEXEC, 0666)) {
  if (m_fd < 0) {
    throw_errno();
  }
}

Descriptor::~Descriptor() {
  close(m_fd);
}

std::string file_too_large() {
  return "the file is larger than the limit of " + std::to_string(max_file_size >> 20) + " MiB";
}

std::string_view read_regular_file(const std::string& path, std::string& buffer) {
  const Descriptor file(path, O_RDONLY | O_NONBLOCK);
  struct stat status {};
  if (fstat(file.get(), &status) != 0) {
    throw_errno();
  }
  if (!S_ISREG(status.st_mode)) {
    throw Error("not a regular file");
  }
  const auto size = static_cast<std::size_t>(status.st_size);
  if (size > max_file_size) {
    throw Error(file_too_large());
  }
  buffer.resize(std::max(buffer.size(), size));
  std::size_t filled = 0;
  while (filled < size) {
    const ssize_t got = read(file.get(), buffer.data() + filled, size - filled);
    if (got == 0) {
      break;
    }
    if (got < 0 && errno != EINTR) {
      throw_errno();
    }
    filled += got < 0 ? 0 : static_cast<std::size_t>(got);
  }
  return {buffer.data(), filled};
}

std::string read_file(const std::string& path) {
  try {
    std::string content;
    content.resize(read_regular_file(path, content).size());
    return content;
  } catch (const Error& error) {
    throw Error(path + ": " + error.what());
  }
}

std::string read_text_file(const std::string& path) {
  const std::string bytes = read_file(path);
  try {
    return decoded(bytes);
  } catch (const Error& error) {
    throw Error(path + ": " + error.what());
  }
}

std::string read_tail(const std::string& path, std::size_t size) {
  const Descriptor file(path, O_RDONLY);
  const off_t start = std::max<off_t>(lseek(file.get(), 0, SEEK_END) - static_cast<off_t>(size), 0);
  std::string tail(size, '\0');
  tail.resize(std::max<ssize_t>(pread(file.get(), tail.data(), size, start), 0));
  return tail;
}

void write_file(const std::string& path, const std::string& content) {
  try {
    replace_file(path, content);
  } catch (const Error& error) {
    throw Error("cannot write " + path + ": " + error.what());
  }
}

FolderLock::FolderLock(const std::string& file) {
  std::error_code ignored;
  const std::filesystem::path folder =
      std::filesystem::weakly_canonical(std::filesystem::absolute(file), ignored).parent_path();
  m_descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  // Where the folder cannot be opened or locked, writing says why or does without.
  flock(m_descriptor, LOCK_EX);
}

FolderLock::~FolderLock() {
  close(m_descriptor);
}

} // namespace doxdiff

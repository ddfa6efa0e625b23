#include "support/cache.hpp"

#include "support/file_io.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <fstream>
#include <thread>

#include <algorithm>
#include <tuple>
#include <unistd.h>

namespace doxdiff {

namespace fs = std::filesystem;

fs::path Cache::file_for(std::string_view key) const {
  return m_folder / (md5_hex(key) + ".doxdiff");
}

std::optional<std::string> Cache::get(std::string_view key) const {
  std::error_code missing;
  if (!m_folder.empty()) {
    fs::last_write_time(file_for(key), fs::file_time_type::clock::now(), missing);
  }
  try {
    return m_folder.empty() || missing == std::errc::no_such_file_or_directory
               ? std::nullopt
               : std::optional(read_file(file_for(key)));
  } catch (const Error&) {
    return std::nullopt;
  }
}

void Cache::put(std::string_view key, const std::string& content) const {
  if (m_folder.empty()) {
    return;
  }
  std::error_code ignored;
  // It may hold what only a token opens.
  if (fs::create_directories(m_folder, ignored)) {
    fs::permissions(m_folder, fs::perms::owner_all, ignored);
  }
  // Its readers check what they get, so that nothing waits for the disk here.
  const fs::path part =
      file_for(std::string(key) + std::to_string(getpid()) +
               std::to_string(std::hash<std::thread::id>()(std::this_thread::get_id())));
  const bool is_written =
      static_cast<bool>((std::ofstream(part, std::ios::binary) << content).flush());
  is_written ? fs::rename(part, file_for(key), ignored)
             : static_cast<void>(fs::remove(part, ignored));
}

void Cache::prune(std::uintmax_t size) const {
  std::error_code ignored;
  std::vector<std::tuple<fs::file_time_type, std::uintmax_t, fs::path>> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(m_folder, ignored)) {
    if (const std::uintmax_t bytes = entry.file_size(ignored);
        !ignored && entry.path().extension() == ".doxdiff") {
      files.emplace_back(entry.last_write_time(ignored), bytes, entry.path());
    }
  }
  std::sort(files.rbegin(), files.rend());
  std::uintmax_t total = 0;
  for (const auto& [time, bytes, path] : files) {
    if (total += bytes; total > size) {
      fs::remove(path, ignored);
    }
  }
}

} // namespace doxdiff

#pragma once

#include <sys/types.h>

#include <filesystem>
#include <mutex>
#include <set>

namespace doxdiff {

/// What would be left behind if the program ended now.
struct Leftovers {
  /// Held while one of them is made, and for good once they are cleared away.
  std::mutex mutex;
  std::set<pid_t> children;
  std::set<std::filesystem::path> folders;
};

Leftovers& leftovers();

} // namespace doxdiff

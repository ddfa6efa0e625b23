#include "support/leftovers.hpp"

#include <doxdiff/system.hpp>

#include <csignal>
#include <thread>

namespace doxdiff {

Leftovers& leftovers() {
  static Leftovers all;
  return all;
}

void abandon_work() {
  Leftovers& all = leftovers();
  all.mutex.lock();
  for (const pid_t child : all.children) {
    kill(child, SIGTERM);
  }
  // A child or another thread may still be writing there.
  constexpr int most_tries = 40;
  for (const std::filesystem::path& folder : all.folders) {
    std::error_code problem;
    for (int tries = 0;
         tries < most_tries && (std::filesystem::remove_all(folder, problem) > 0 || problem);
         ++tries) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
  }
}

} // namespace doxdiff

#include "support/temporary_folder.hpp"

#include "support/leftovers.hpp"

#include <doxdiff/error.hpp>

#include <cstdlib>
#include <string>
#include <system_error>

namespace doxdiff {

namespace fs = std::filesystem;

TemporaryFolder::TemporaryFolder() {
  const std::lock_guard lock(leftovers().mutex);
  std::error_code problem;
  std::string pattern = (fs::temp_directory_path(problem) / "doxdiff-XXXXXX").string();
  if (problem || mkdtemp(pattern.data()) == nullptr) {
    throw Error("cannot make a temporary folder: " +
                (problem ? problem.message() : std::generic_category().message(errno)));
  }
  // Doxygen resolves links before it strips a prefix.
  m_path = fs::canonical(pattern);
  leftovers().folders.insert(m_path);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(m_path, ignored);
  const std::lock_guard lock(leftovers().mutex);
  leftovers().folders.erase(m_path);
}

} // namespace doxdiff

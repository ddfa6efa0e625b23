#include "support/temporary_folder.hpp"

#include <doxdiff/error.hpp>

#include <cstdlib>
#include <string>
#include <system_error>

namespace doxdiff {

namespace fs = std::filesystem;

TemporaryFolder::TemporaryFolder() {
  std::error_code problem;
  std::string pattern = (fs::temp_directory_path(problem) / "doxdiff-XXXXXX").string();
  if (problem || mkdtemp(pattern.data()) == nullptr) {
    throw Error("cannot make a temporary folder: " +
                (problem ? problem.message() : std::generic_category().message(errno)));
  }
  // Doxygen resolves links before it strips a prefix.
  m_path = fs::canonical(pattern);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(m_path, ignored);
}

} // namespace doxdiff

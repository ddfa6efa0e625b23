#pragma once

#include <filesystem>
#include <string>

namespace doxdiff {

/// A folder that is removed with all in it.
class TemporaryFolder {
public:
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  const std::filesystem::path& path() const { return m_path; }

private:
  std::filesystem::path m_path;
};

/// Runs the `doxygen` on the PATH in a folder, and returns what it printed. Throws Error, with the
/// end of that, when it is missing or fails.
std::string run_doxygen(const std::string& argument, const std::filesystem::path& folder);

} // namespace doxdiff

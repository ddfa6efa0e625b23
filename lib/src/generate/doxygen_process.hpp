#pragma once

#include <filesystem>
#include <string>

namespace doxdiff {

/// Runs the `doxygen` on the PATH in a folder, and returns what it printed. Throws Error, with the
/// end of that, when it is missing or fails.
std::string run_doxygen(const std::string& argument, const std::filesystem::path& folder);

} // namespace doxdiff

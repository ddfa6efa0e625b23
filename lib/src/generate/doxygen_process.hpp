#pragma once

#include "support/process.hpp"

#include <filesystem>
#include <string>

namespace doxdiff {

/// Runs the `doxygen` on the PATH in a folder, and returns what it printed. Throws Error, with the
/// end of that, when it is missing or fails.
ProcessResult run_doxygen(std::vector<std::string> arguments, const std::filesystem::path& folder);

} // namespace doxdiff

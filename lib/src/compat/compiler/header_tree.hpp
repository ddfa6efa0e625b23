#pragma once

#include "model/snapshot.hpp"

#include <filesystem>

namespace doxdiff {

/// Writes a set's listed headers below a folder, whatever paths the set gives them. `root` is taken
/// off those paths. Returns the folders that its own includes and a witness's need on the include
/// path.
std::vector<std::string> write_headers(const Snapshot& set, std::string_view root,
                                       const std::filesystem::path& folder);

/// Writes a header that fails for each of the set's, by the name that users include.
void write_failing_headers(const Snapshot& set, std::string_view root,
                           const std::filesystem::path& folder);

} // namespace doxdiff

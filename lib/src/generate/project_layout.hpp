#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace doxdiff {

// What the names of a project's files tell of it. Paths are from its top.

/// Sorted, without hidden ones. Links to folders are followed where they lead no higher.
std::vector<std::string> files_under(const std::filesystem::path& folder);

/// Whether the path lies in a folder of tests, examples, build output or other projects' code.
bool is_beside_library(std::string_view path);

/// The folders named `include` that hold the library's headers.
std::vector<std::string> include_folders(const std::vector<std::string>& files);

} // namespace doxdiff

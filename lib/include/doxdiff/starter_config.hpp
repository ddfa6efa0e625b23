#pragma once

#include <string>

namespace doxdiff {

/// A commented `doxdiff.toml` that suits the project in a folder.
std::string starter_config(const std::string& folder);

} // namespace doxdiff

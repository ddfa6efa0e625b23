#pragma once

#include <string>
#include <vector>

namespace doxdiff {

/// The text of `doxdiff.toml` for a project that has these files.
std::string config_for(const std::vector<std::string>& files);

} // namespace doxdiff

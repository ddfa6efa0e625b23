#pragma once

#include <doxdiff/config.hpp>

namespace doxdiff {

/// Reads the text of a `doxdiff.toml` that lies at a path. Throws Error with the path, the line and
/// the cause.
Config parse_config(const std::string& text, const std::string& path);

} // namespace doxdiff

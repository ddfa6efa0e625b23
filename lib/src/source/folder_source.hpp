#pragma once

#include "source/source.hpp"

namespace doxdiff {

/// The files under a folder. Throws Error with the cause alone.
std::unique_ptr<Source> open_folder(const std::string& path);

} // namespace doxdiff

#pragma once

#include "source/source.hpp"

namespace doxdiff {

/// The files under git's `REV:PATH`. Throws Error with the cause alone.
std::unique_ptr<Source> open_revision(const std::string& repository, const std::string& spec);

} // namespace doxdiff

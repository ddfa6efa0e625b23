#pragma once

#include "model/comparison.hpp"

#include <doxdiff/config.hpp>

namespace doxdiff {

/// Whether a glob matches a file of the project on either side.
bool matches_a_file(const Comparison& changes, const std::string& pattern);

/// Takes what the `include` and `exclude` globs leave out from every part of the result.
/// Throws Error for an `include` path that matches no file, which would hide every change.
Comparison filtered(Comparison changes, const Config& config);

} // namespace doxdiff

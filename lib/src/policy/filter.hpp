#pragma once

#include "model/comparison.hpp"
#include "model/snapshot.hpp"

#include <doxdiff/config.hpp>

namespace doxdiff {

/// Whether a glob matches a file of the project on either side.
bool matches_a_file(const Comparison& changes, const std::string& pattern);

/// Takes what the `include` and `exclude` globs leave out from every part of the result.
Comparison filtered(Comparison changes, const Config& config);

/// Whether a glob of `include` or `exclude` matches a file or a name on either side, changed or
/// not.
bool matches_anything(const Comparison& changes, const Sets& sets, const std::string& pattern);

/// Whether `include` and `exclude` leave the file in.
bool keeps_file(const Config& config, std::string_view file);

} // namespace doxdiff

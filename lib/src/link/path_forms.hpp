#pragma once

#include "model/snapshot.hpp"

namespace doxdiff {

/// Marks the paths as endings where none is longer than it takes to tell namesakes apart, as with
/// FULL_PATH_NAMES=NO.
void settle_path_forms(Snapshot& snapshot);

/// Takes the first prefix that fits off each path.
void strip_prefixes(Snapshot& snapshot, const std::vector<std::string>& prefixes);

} // namespace doxdiff

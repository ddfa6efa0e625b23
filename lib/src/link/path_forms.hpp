#pragma once

#include "model/snapshot.hpp"

namespace doxdiff {

/// Marks the paths as endings where none is longer than it takes to tell namesakes apart, as with
/// FULL_PATH_NAMES=NO.
NodeTable with_path_forms(NodeTable paths);

/// Takes the first prefix that fits off each path.
Snapshot without_prefixes(Snapshot snapshot, const std::vector<std::string>& prefixes);

} // namespace doxdiff

#pragma once

#include "model/snapshot.hpp"
#include <doxdiff/snapshot_file.hpp>

namespace doxdiff {

/// The format that this release writes; docs/snapshots.md describes it.
inline constexpr int snapshot_format = 2;

bool is_snapshot_file(std::string_view bytes);

/// Throws Error with the cause for a damaged file or a newer format.
Snapshot read_snapshot_file(std::string_view bytes);

} // namespace doxdiff

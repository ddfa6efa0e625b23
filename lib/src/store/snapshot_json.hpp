#pragma once

#include "model/snapshot.hpp"

namespace doxdiff {

/// The JSON inside a snapshot file.
std::string snapshot_to_json(const Snapshot& snapshot);
/// Throws Error with the cause when the text is no whole snapshot.
Snapshot snapshot_from_json(std::string text);

} // namespace doxdiff

#pragma once

#include "model/snapshot.hpp"

namespace doxdiff {

/// Rises when the readers come to make something else of the same files. A stored snapshot keeps
/// its own, so that the difference is not taken for a change.
inline constexpr int current_reading = 3;

/// Takes from a stored set's capabilities what the readers of its time got wrong.
Snapshot with_limits_of_reading(Snapshot stored);

} // namespace doxdiff

#pragma once

#include "model/snapshot.hpp"

namespace doxdiff {

/// Completes the include graph from the files' own text: every branch of an `#if`, with its
/// condition and its line. Doxygen shows only the branches that its own macros select.
Snapshot with_written_includes(Snapshot set, unsigned jobs);

} // namespace doxdiff

#pragma once

#include "diff/align/alignment.hpp"

namespace doxdiff {

/// Aligns files or directories: picks the two build roots that match the most, pairs a short name
/// with a unique full path, and finds what moved.
Alignment align_paths(const Sets& sets, Domain domain);

} // namespace doxdiff

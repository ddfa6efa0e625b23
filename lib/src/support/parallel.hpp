#pragma once

#include <cstddef>
#include <functional>

namespace doxdiff {

/// Calls `work` for each index below `count` on up to `jobs` threads (0: one for each core).
/// When calls throw, the exception of the lowest index is rethrown.
void parallel_for(std::size_t count, unsigned jobs, const std::function<void(std::size_t)>& work);

} // namespace doxdiff

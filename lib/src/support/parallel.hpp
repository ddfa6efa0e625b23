#pragma once

#include <cstddef>
#include <functional>
#include <vector>

namespace doxdiff {

/// Calls `work` for each index below `count` on up to `jobs` threads (0: one for each core).
/// Calls within `work` share their threads, and have no more in all than the largest `jobs`.
/// When calls throw, the exception of the lowest index is rethrown.
void parallel_for(std::size_t count, unsigned jobs, const std::function<void(std::size_t)>& work);

/// The same on threads of its own, for work that waits more than it computes.
void parallel_waits(std::size_t count, unsigned threads,
                    const std::function<void(std::size_t)>& work);

/// Runs tasks that do not depend on each other, in the same way. Put the longest first.
void in_parallel(unsigned jobs, const std::vector<std::function<void()>>& tasks);

} // namespace doxdiff

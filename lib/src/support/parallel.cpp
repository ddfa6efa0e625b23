#include "support/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>

namespace doxdiff {

void parallel_for(std::size_t count, unsigned jobs, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  std::exception_ptr failure;
  std::size_t failed_at = count;
  const auto drain = [&] {
    for (std::size_t index = next++; index < count; index = next++) {
      try {
        work(index);
      } catch (...) {
        next = count;
        const std::lock_guard lock(mutex);
        if (index < failed_at) {
          failed_at = index;
          failure = std::current_exception();
        }
      }
    }
  };
  {
    const std::size_t threads =
        std::min<std::size_t>(jobs == 0 ? std::thread::hardware_concurrency() : jobs, count);
    std::vector<std::jthread> helpers;
    for (std::size_t i = 1; i < threads; ++i) {
      helpers.emplace_back(drain);
    }
    drain();
  }
  if (failure) {
    std::rethrow_exception(failure);
  }
}

void in_parallel(unsigned jobs, const std::vector<std::function<void()>>& tasks) {
  parallel_for(tasks.size(), jobs, [&](std::size_t i) { tasks[i](); });
}

} // namespace doxdiff

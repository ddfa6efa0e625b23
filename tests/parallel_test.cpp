#include "support/parallel.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <atomic>
#include <latch>
#include <mutex>
#include <set>
#include <stdexcept>
#include <string>
#include <thread>

namespace doxdiff::test {

TEST_CASE("loops within loops do each piece once, on no more threads than were asked for") {
  constexpr std::size_t count = 12;
  for (const unsigned jobs : {1U, 2U, 5U}) {
    std::vector<std::atomic<int>> times(count * count * count);
    std::mutex mutex;
    std::set<std::thread::id> threads;
    parallel_for(count, jobs, [&](std::size_t a) {
      parallel_for(count, jobs, [&](std::size_t b) {
        parallel_for(count, jobs, [&](std::size_t c) {
          ++times[(a * count + b) * count + c];
          std::this_thread::yield();
          const std::lock_guard lock(mutex);
          threads.insert(std::this_thread::get_id());
        });
      });
    });
    CHECK(std::ranges::all_of(times, [](int done) { return done == 1; }));
    CHECK(threads.size() <= jobs);
  }
}

TEST_CASE("an inner loop gets the threads that it asks for, beyond those of the outer one") {
  constexpr unsigned inner_jobs = 6;
  std::latch all_there(inner_jobs);
  std::atomic<unsigned> met = 0;
  const auto meet = [&](std::size_t) {
    all_there.arrive_and_wait();
    ++met;
  };
  in_parallel(2, {[&] { parallel_for(inner_jobs, inner_jobs, meet); }, [] {}});
  CHECK(met == inner_jobs);
}

TEST_CASE("loops that wait have threads of their own") {
  constexpr unsigned each = 3;
  std::latch all_there(std::ptrdiff_t{2} * each);
  std::atomic<unsigned> met = 0;
  parallel_for(2, 2, [&](std::size_t) {
    parallel_waits(each, each, [&](std::size_t) {
      all_there.arrive_and_wait();
      ++met;
    });
  });
  CHECK(met == 2 * each);
}

TEST_CASE("the failure of the lowest index comes out of nested loops") {
  const auto fail_from_third = [](std::size_t outer) {
    parallel_for(50, 4, [&](std::size_t inner) {
      if (outer >= 3 && inner >= 7) {
        throw std::runtime_error(std::to_string(outer) + " " + std::to_string(inner));
      }
    });
  };
  CHECK_THROWS_WITH(parallel_for(20, 4, fail_from_third), "3 7");
}

} // namespace doxdiff::test

#include "support/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>

namespace doxdiff {
namespace {

/// One call of `parallel_for`.
class Loop {
public:
  Loop(std::size_t count, std::size_t threads, const std::function<void(std::size_t)>& work)
      : most_helpers(std::clamp<std::size_t>(count, 1, threads) - 1), m_count(count), m_work(work) {
  }

  bool has_work() const { return m_next < m_count; }

  void drain() {
    while (take_one()) {
    }
  }

  /// False when nothing was left.
  bool take_one() {
    const std::size_t index = m_next++;
    if (index < m_count) {
      try {
        m_work(index);
      } catch (...) {
        m_next = m_count;
        const std::lock_guard lock(m_mutex);
        if (!m_failure || index < m_failed_at) {
          m_failed_at = index;
          m_failure = std::current_exception();
        }
      }
    }
    return index < m_count;
  }

  void rethrow_failure() const {
    if (m_failure) {
      std::rethrow_exception(m_failure);
    }
  }

  const std::size_t most_helpers;
  /// The team's mutex guards it.
  std::size_t helpers = 0;

private:
  std::size_t m_count;
  const std::function<void(std::size_t)>& m_work;
  std::atomic<std::size_t> m_next = 0;
  std::mutex m_mutex;
  std::exception_ptr m_failure;
  std::size_t m_failed_at = 0;
};

class Team;
thread_local Team* own_team = nullptr;

/// The threads of an outermost loop, which serve all the loops inside it too.
class Team {
public:
  Team() : m_outer(std::exchange(own_team, this)) {}
  Team(const Team&) = delete;
  Team& operator=(const Team&) = delete;
  ~Team() {
    own_team = m_outer;
    const std::lock_guard lock(m_mutex);
    m_is_over = true;
    m_news.notify_all();
  }

  void run(Loop& loop, std::size_t jobs, bool is_outermost) {
    std::unique_lock lock(m_mutex);
    for (; m_idle < loop.most_helpers && m_threads.size() + 1 < jobs; ++m_idle) {
      m_threads.emplace_back([this] {
        own_team = this;
        std::unique_lock own_lock(m_mutex);
        help_until(own_lock, [&] { return m_is_over; });
      });
    }
    m_open.push_back(&loop);
    ++m_openings;
    m_news.notify_all();
    lock.unlock();
    loop.drain();
    lock.lock();
    std::erase(m_open, &loop);
    const auto is_done = [&] { return loop.helpers == 0; };
    // A thread in the middle of a task takes no other, as that might have to wait for this one.
    if (is_outermost) {
      ++m_idle;
      help_until(lock, is_done);
    } else {
      m_news.wait(lock, is_done);
    }
  }

private:
  /// Of those that can use another helper, the one that has fewest; else null.
  Loop* neediest_loop() const {
    Loop* neediest = nullptr;
    for (Loop* loop : m_open) {
      const bool has_room = loop->helpers < loop->most_helpers && loop->has_work();
      neediest =
          has_room && (neediest == nullptr || loop->helpers < neediest->helpers) ? loop : neediest;
    }
    return neediest;
  }

  void help_until(std::unique_lock<std::mutex>& lock, const std::function<bool()>& is_done) {
    while (!is_done()) {
      Loop* const loop = neediest_loop();
      if (loop == nullptr) {
        m_news.wait(lock);
        continue;
      }
      ++loop->helpers;
      --m_idle;
      const std::size_t openings = m_openings;
      lock.unlock();
      // A new loop gets its share of the helpers.
      while (loop->take_one() && m_openings == openings) {
      }
      lock.lock();
      --loop->helpers;
      ++m_idle;
      m_news.notify_all();
    }
  }

  Team* m_outer;
  std::mutex m_mutex;
  std::condition_variable m_news;
  std::vector<Loop*> m_open;
  std::atomic<std::size_t> m_openings = 0;
  std::size_t m_idle = 0;
  bool m_is_over = false;
  /// Last, so that they are joined while the rest still stands.
  std::vector<std::jthread> m_threads;
};

} // namespace

void parallel_for(std::size_t count, unsigned jobs, const std::function<void(std::size_t)>& work) {
  static const unsigned cores = std::max(std::thread::hardware_concurrency(), 1U);
  const std::size_t threads = jobs == 0 ? cores : jobs;
  Loop loop(count, threads, work);
  if (loop.most_helpers == 0) {
    loop.drain();
  } else if (own_team != nullptr) {
    own_team->run(loop, threads, false);
  } else {
    Team().run(loop, threads, true);
  }
  loop.rethrow_failure();
}

void parallel_waits(std::size_t count, unsigned threads,
                    const std::function<void(std::size_t)>& work) {
  Loop loop(count, threads, work);
  Team().run(loop, threads, true);
  loop.rethrow_failure();
}

void in_parallel(unsigned jobs, const std::vector<std::function<void()>>& tasks) {
  parallel_for(tasks.size(), jobs, [&](std::size_t i) { tasks[i](); });
}

} // namespace doxdiff

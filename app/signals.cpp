#include "signals.hpp"

#include <doxdiff/doc_set.hpp>

#include <semaphore.h>

#include <atomic>
#include <csignal>
#include <thread>

namespace doxdiff::app {
namespace {

// A handler can do no more than wake a thread.
sem_t wake;
std::atomic<int> caught = 0;

void on_signal(int number) {
  caught = number;
  sem_post(&wake);
}

} // namespace

void clean_up_on_signals() {
  sem_init(&wake, 0, 0);
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    // One that the shell told us to ignore stays so.
    if (std::signal(number, on_signal) == SIG_IGN) {
      std::signal(number, SIG_IGN);
    }
  }
  std::thread([] {
    while (sem_wait(&wake) != 0) {
    }
    abandon_work();
    std::signal(caught, SIG_DFL);
    std::raise(caught);
  }).detach();
}

} // namespace doxdiff::app

#include "signals.hpp"

#include <doxdiff/system.hpp>

#include <csignal>
#include <thread>

namespace doxdiff::app {

// A handler may do next to nothing, so every thread blocks the signals and one waits for them.
void clean_up_on_signals() {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    // One that the shell told us to ignore stays so.
    struct sigaction action {};
    sigaction(number, nullptr, &action);
    if (action.sa_handler != SIG_IGN) {
      sigaddset(&signals, number);
    }
  }
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::thread([signals] {
    int caught = 0;
    sigwait(&signals, &caught);
    abandon_work();
    pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
    std::raise(caught);
  }).detach();
}

} // namespace doxdiff::app

#include "commands.hpp"
#include "console.hpp"
#include "signals.hpp"

#include <spdlog/spdlog.h>

#include <cstdlib>

int main(int argc, char** argv) {
  using namespace doxdiff::app;
  try {
    set_up_logging(Verbosity::normal);
    clean_up_on_signals();
    const auto arguments = parse_arguments({argv + 1, argv + argc});
    if (!arguments) {
      return exit_compared;
    }
    set_up_logging(arguments->verbosity);
    std::quick_exit(run(*arguments));
  } catch (const std::exception& error) {
    spdlog::error("{}", error.what());
    return exit_failed;
  }
}

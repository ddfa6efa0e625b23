#include "console.hpp"

#include <doxdiff/error.hpp>

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <doxdiff/system.hpp>
#include <string>
#include <system_error>

namespace doxdiff::app {

using namespace std::chrono_literals;

void set_up_logging(Verbosity verbosity) {
  spdlog::set_default_logger(std::make_shared<spdlog::logger>(
      "doxdiff", std::make_shared<spdlog::sinks::stderr_sink_mt>()));
  spdlog::set_pattern("doxdiff: %l: %v");
  spdlog::set_level(verbosity == Verbosity::quiet     ? spdlog::level::err
                    : verbosity == Verbosity::verbose ? spdlog::level::debug
                                                      : spdlog::level::info);
}

void deliver(const Arguments& arguments, const std::string& result) {
  if (!arguments.output.empty() && arguments.output != "-") {
    write_file(arguments.output, result);
  } else if (std::fwrite(result.data(), 1, result.size(), stdout) != result.size() ||
             std::fflush(stdout) != 0) {
    throw Error("cannot write to standard output: " + std::generic_category().message(errno));
  }
}

bool logs_beside_results() {
  struct stat results {};
  struct stat logs {};
  return fstat(STDOUT_FILENO, &results) == 0 && fstat(STDERR_FILENO, &logs) == 0 &&
         results.st_dev == logs.st_dev && results.st_ino == logs.st_ino;
}

Progress::Progress(Verbosity verbosity)
    : m_enabled(verbosity == Verbosity::normal && isatty(STDERR_FILENO) != 0),
      m_next_draw(std::chrono::steady_clock::now() + 700ms) {}

Progress::~Progress() {
  if (m_drawn) {
    std::fputs("\r\x1b[K", stderr);
  }
}

LoadOptions Progress::watching(LoadOptions options) {
  if (m_enabled) {
    options.progress = [this](std::size_t done, std::size_t total) {
      draw(fmt::format("reading {} of {} files", done, total));
    };
    options.activity = [this](std::string_view activity) { draw(activity); };
  }
  return options;
}

void Progress::draw(std::string_view line) {
  const std::lock_guard lock(m_mutex);
  const auto now = std::chrono::steady_clock::now();
  if (now < m_next_draw) {
    return;
  }
  // A line that wraps could not be drawn over.
  std::fputs(fmt::format("\r\x1b[K{:.78}", line).c_str(), stderr);
  m_drawn = true;
  m_next_draw = now + 100ms;
}

} // namespace doxdiff::app

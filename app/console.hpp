#pragma once

#include "arguments.hpp"

#include <chrono>
#include <mutex>
#include <string>
#include <vector>

namespace doxdiff::app {

/// Sends spdlog's output to standard error.
void set_up_logging(Verbosity verbosity);

/// Writes the result to `-o` or to standard output. Throws Error when that fails.
void deliver(const Arguments& arguments, const std::string& result);

/// Whether standard output and standard error lead to one place, such as a terminal.
bool logs_beside_results();

/// A line on a terminal that tells what is being read, once a load has taken a while.
class Progress {
public:
  explicit Progress(Verbosity verbosity);
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  /// The options with a listener added, where there is a terminal to draw on.
  LoadOptions watching(LoadOptions options);

private:
  void draw(std::string_view line);

  bool m_enabled;
  bool m_drawn = false;
  std::mutex m_mutex;
  std::chrono::steady_clock::time_point m_next_draw;
};

} // namespace doxdiff::app

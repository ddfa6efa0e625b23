#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace doxdiff {

/// What a child's environment has beside, or in place of, our own.
struct Environment {
  /// An empty value takes the variable away.
  std::map<std::string, std::string> variables;
  bool inherits = true;
};

/// For a program that works on the input, which can make it run away. It and all that it starts end
/// with us, however we end.
struct ProcessLimits {
  std::chrono::seconds time{};
  std::size_t memory = 0;
  /// Where it may read, beside the system's programs and libraries. Empty for anywhere.
  std::vector<std::filesystem::path> readable;
};

struct ProcessOptions {
  std::string input;
  std::string folder = ".";
  Environment environment;
  std::optional<ProcessLimits> limits;
  /// Gets the end of its standard output a few times a second. It needs `limits`.
  std::function<void(std::string_view)> watch;
};

struct ProcessResult {
  /// The exit status, or 128 and the number of the signal that ended it.
  int status = 0;
  std::string out;
  std::string err;
  bool is_out_of_time = false;
};

/// Empty for a variable that is not set.
std::string environment_variable(const std::string& name);

/// Runs a program found on PATH, without a shell, and waits for it. Throws Error when it cannot be
/// started.
ProcessResult run_process(const std::vector<std::string>& command,
                          const ProcessOptions& options = {});

} // namespace doxdiff

#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace doxdiff {

struct ProcessResult {
  /// The exit status, or 128 and the number of the signal that ended it.
  int status = 0;
  std::string out;
  std::string err;
};

/// What a child's environment has beside, or in place of, our own.
struct Environment {
  std::map<std::string, std::string> variables;
  bool inherits = true;
};

/// Empty for a variable that is not set.
std::string environment_variable(const std::string& name);

/// Runs a program found on PATH in a folder, without a shell, and waits for it. Throws Error when
/// it cannot be started.
ProcessResult run_process(const std::vector<std::string>& command, const std::string& input = {},
                          const std::string& folder = ".", const Environment& environment = {});

} // namespace doxdiff

#pragma once

#include "arguments.hpp"

namespace doxdiff::app {

enum ExitCode : int { exit_compared = 0, exit_gate_tripped = 1, exit_failed = 2 };

/// Throws Error when the command cannot be carried out.
ExitCode run(const Arguments& arguments);

} // namespace doxdiff::app

#pragma once

#include <string>

namespace doxdiff {

/// Replaces a file atomically. Throws Error, leaving the old content, when that fails.
void write_file(const std::string& path, const std::string& content);

/// For a program that is told to stop: ends the programs that the library has started, and removes
/// its temporary folders. No work that needs either may follow, as it would wait for ever. It is
/// not safe in a signal handler.
void abandon_work();

} // namespace doxdiff

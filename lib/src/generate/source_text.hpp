#pragma once

#include <string>
#include <string_view>

// The text of a source file, on its way to Doxygen.

namespace doxdiff {

/// With line feeds for any line ends, and with `$Id$` as git stores it.
std::string as_committed(std::string_view text);

/// How often a path in the text may go up. So many folders must lie above the source, with nothing
/// in them that a report may not hold.
inline constexpr std::size_t most_steps_up = 8;

/// Disables each command and `#include` that could have Doxygen read a file outside the source.
std::string without_outside_files(std::string text);

/// Whether a Doxyfile, and the shell that runs a filter, would take it for a name and no more.
bool is_plain_name(std::string_view path);

} // namespace doxdiff

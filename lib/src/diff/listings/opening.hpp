#pragma once

#include "diff/align/roster.hpp"
#include "diff/listings/header_set.hpp"

namespace doxdiff {

/// What the listings do for a file.
enum class Coverage : std::uint8_t {
  /// A side that has the file has no listing of it that can be scanned, so that the docs speak.
  none,
  /// Both sides list the same code, and the macros that shape it are the same.
  unchanged,
  /// Its declarations are taken from the listings.
  open,
  /// It is a second copy of other headers, and declares nothing of its own.
  copy
};

/// Scans the headers that differ, with those that they include and those that may declare a name
/// that came or went. Returns the coverage of each match among the files.
std::vector<Coverage> open_headers(Both<HeaderSet>& headers, const Sets& sets, const Roster& files,
                                   unsigned jobs);

/// Scans those of a side's other headers that mention one of the names, and returns them.
std::vector<std::size_t> consult_headers(HeaderSet& headers,
                                         const std::vector<std::size_t>& candidates,
                                         const StringSet& names, unsigned jobs);

} // namespace doxdiff

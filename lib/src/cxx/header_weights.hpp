#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

// What g++ reads for the headers of the standard libraries and of POSIX. A header is a set of
// parts, most of which it shares with others.

namespace doxdiff {

/// The lines of each part.
std::span<const std::size_t> system_header_parts();

/// The places of a header's parts; null for a header that was not weighed.
const std::vector<std::size_t>* parts_of_system_header(std::string_view name);

inline bool is_known_system_header(std::string_view name) {
  return parts_of_system_header(name) != nullptr;
}

} // namespace doxdiff

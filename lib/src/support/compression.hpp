#pragma once

#include <string>
#include <string_view>

namespace doxdiff {

/// One Zstandard frame, with its checksum.
std::string compressed(std::string_view bytes, int level);

/// Throws Error with the cause when the frame is damaged, or unpacks to more than the limit.
std::string decompressed(std::string_view frame, std::size_t limit);

} // namespace doxdiff

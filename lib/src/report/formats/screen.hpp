#pragma once

#include <string>
#include <string_view>

namespace doxdiff {

// What text must fit in, unless the user asks for more.
inline constexpr std::size_t screen_lines = 48;
inline constexpr std::size_t screen_columns = 132;

/// With each line that is too wide carried on below, indented. Colour codes take no room.
std::string wrapped_to_screen(std::string_view text);

} // namespace doxdiff

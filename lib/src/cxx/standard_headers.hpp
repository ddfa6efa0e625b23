#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace doxdiff {

/// The other standard headers that bring this one in on every common platform.
std::vector<std::string> standard_headers_with(std::string_view header);

/// Whether it is so basic that a header of the C++ library may well bring it in, unasked.
bool is_basic_standard_header(std::string_view header);

/// Whether its name is like those of the C++ library's headers, and not one taken over from C.
bool is_cxx_library_header(std::string_view header);

} // namespace doxdiff

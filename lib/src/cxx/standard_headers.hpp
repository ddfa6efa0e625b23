#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace doxdiff {

/// The other standard headers that bring this one in on every common platform.
std::vector<std::string> standard_headers_with(std::string_view header);

} // namespace doxdiff

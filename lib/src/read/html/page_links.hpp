#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace doxdiff {

/// What a page links to or shows, each once, and without fragments or queries.
std::vector<std::string> links_in(std::string_view page);

} // namespace doxdiff

#pragma once

#include "read/html/page.hpp"

namespace doxdiff {

/// Reads any page of a Doxygen site; empty for HTML that Doxygen did not write.
/// Throws Error with the cause when it is cut short.
std::optional<Page> read_page(std::string_view text, NamePool& names, InlineMaps inline_maps);

} // namespace doxdiff

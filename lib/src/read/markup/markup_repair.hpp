#pragma once

#include <string>
#include <string_view>

namespace doxdiff {

/// Deeper than this, elements are left empty; tinyxml2 refuses a depth of 100.
inline constexpr std::size_t max_xml_depth = 90;

/// The markup as well-formed XML: attributes quoted, stray characters escaped, tags balanced.
std::string repair_markup(std::string_view markup);

} // namespace doxdiff

#pragma once

#include <string>
#include <string_view>

namespace doxdiff {

/// The markup as well-formed XML: attributes quoted, stray characters escaped, tags balanced.
std::string repair_markup(std::string_view markup);

} // namespace doxdiff

#pragma once

#include <map>
#include <string>
#include <string_view>

namespace doxdiff {

/// The plain comments that describe a declaration, which Doxygen passes over, by the line on which
/// it starts: one at the end of that line, or else those above a declaration that stands alone.
std::map<int, std::string> remarks_in(std::string_view header);

} // namespace doxdiff

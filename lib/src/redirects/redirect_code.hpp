#pragma once

#include <string>

namespace doxdiff {

/// web/follow.js, which lib/cmake/embed_web.cmake compiles in.
std::string redirect_code();

} // namespace doxdiff

#pragma once

#include <string>

namespace doxdiff {

// The files of web/, which lib/cmake/embed_web.cmake compiles in.
std::string web_script();
std::string web_style();

} // namespace doxdiff

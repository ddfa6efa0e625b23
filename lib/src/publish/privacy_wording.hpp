#pragma once

#include "model/privacy.hpp"

#include <map>
#include <string>

namespace doxdiff {

/// "in an internal folder"; empty for `none`.
std::string_view words_for(Privacy privacy);

/// "12 in an internal folder (kit/detail/); 1 a second copy (dist/kit.h)".
std::string private_headers_words(const std::map<std::string, Privacy>& headers);

} // namespace doxdiff

#pragma once

#include <string>

namespace doxdiff {

/// "https://example.org:8443" for a URL there; empty for a location that is no http or https URL.
std::string origin_of(const std::string& location);

} // namespace doxdiff

#pragma once

#include <doxdiff/url.hpp>
#include <string>
#include <string_view>

namespace doxdiff {

bool is_url(std::string_view location);

/// The location as it may be shown: a URL without its user, password and query, which may be
/// secrets.
std::string without_secrets(const std::string& location);

/// Whether nobody on the way can read a request: it is over https, or to this machine.
bool is_private_way(const std::string& url);

/// Where a link on a page leads, without its fragment; empty where it is no http or https URL.
std::string resolved_url(const std::string& page, const std::string& link);

} // namespace doxdiff

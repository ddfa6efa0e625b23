#pragma once

#include <string>
#include <string_view>

namespace doxdiff {

/// A page's address on a site; empty when either is.
std::string page_address(std::string_view site, std::string_view page);

/// A page's address on a site. Empty unless the site is http, https or relative, and the page is
/// relative.
std::string safe_link(std::string_view site, std::string_view page);

} // namespace doxdiff

#pragma once

#include "read/compound.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace doxdiff {

/// What a page links to or shows, each once, and without fragments or queries.
std::vector<std::string> links_in(std::string_view page);

/// A server may answer for any name with a page of its own.
bool is_by_doxygen(std::string_view page);

/// Where a page's <meta> sends its reader on to; empty where it has none such.
std::string refresh_target(std::string_view page);

/// The script that holds the menu which a page shows; empty where it loads none.
std::string_view menu_script_of(std::string_view page);

/// Doxygen's version and the project's, from a quick look at the top of any page.
SiteStamp run_of(std::string_view page);

} // namespace doxdiff

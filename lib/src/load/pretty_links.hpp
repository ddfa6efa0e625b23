#pragma once

#include "support/containers.hpp"

// Some hosts, such as Netlify, rewrite each link to a page: it starts at the host's top, is in
// lower case, and has no extension. These undo that.

namespace doxdiff {

struct PrettySite {
  /// The site's own path on its host, with a slash at each end.
  std::string root;
  std::string extension;
};

/// The name in the site of the page that such a link leads to; empty for any other link.
std::string page_behind(std::string_view link, const PrettySite& site);

/// A page's name with the capitals that its title shows it to have had.
std::string with_true_case(std::string name, std::string_view page);

/// The page with its links as Doxygen wrote them. `true_names` has the names that have capitals, by
/// their forms without.
std::string with_plain_links(std::string_view page, const PrettySite& site,
                             const StringMap<std::string>& true_names);

} // namespace doxdiff

#pragma once

#include "source/url_source.hpp"

#include <optional>

namespace doxdiff {

/// Where under a URL a site starts.
struct SiteEntry {
  /// Empty, or with its final slash.
  std::string folder;
  bool is_xml = false;
};

/// Gives the source the files that Doxygen's index pages lead to, and that a comparison can need.
/// `first` is a page to try before the usual ones. Empty where there is no site. Throws Error when
/// its front page cannot be had.
std::optional<SiteEntry> crawl_site(UrlSource& source, const std::string& first);

} // namespace doxdiff

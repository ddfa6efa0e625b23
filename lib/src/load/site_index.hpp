#pragma once

#include "link/catalog/html_index.hpp"
#include "load/site_files.hpp"
#include "load/site_reader.hpp"

namespace doxdiff {

/// A site's front page and lists.
struct SiteIndex {
  IndexPages pages;
  /// Of the front page.
  SiteStamp run;
  /// The lists that the site should have, and that are missing or cannot be read.
  StringSet lost;
  /// The site's menu was read, and so names each list that the site has.
  bool has_menu = false;

  /// Whether the page is the front page, as some servers give for any name that they lack.
  bool is_front(const Page& page) const;
};

SiteIndex read_site_index(SiteReader& reader, const SiteFiles& site);

/// Adds the lists that the site's other pages show to be missing, once those are read, and warns of
/// all that are.
StringSet lost_lists(const SiteIndex& index, const std::vector<Compound>& compounds,
                     SiteReader& reader, const SiteFiles& site);

} // namespace doxdiff

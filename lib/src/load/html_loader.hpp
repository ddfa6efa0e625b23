#pragma once

#include "link/catalog/catalog.hpp"
#include "load/site_files.hpp"
#include "load/site_reader.hpp"

namespace doxdiff {

/// Reads a site's index pages, and then the pages that they list.
Catalog load_html_catalog(SiteReader& reader, const SiteFiles& site);

} // namespace doxdiff

#pragma once

#include "link/catalog/catalog.hpp"
#include "load/site_files.hpp"
#include "load/site_reader.hpp"

namespace doxdiff {

/// Reads the compounds that `index.xml` lists, or without it every XML file.
Catalog load_xml_catalog(SiteReader& reader, const SiteFiles& site);

/// Reads the set's tag file, if it has exactly one.
Catalog load_tag_catalog(SiteReader& reader, const SiteFiles& site);

} // namespace doxdiff

#pragma once

#include "link/catalog/catalog.hpp"
#include "load/site_files.hpp"
#include "load/site_reader.hpp"
#include "model/snapshot.hpp"

namespace doxdiff {

/// Gives the guides of a site of pages their documents, and adds the examples and the subpages that
/// no index lists.
Catalog with_guides_read(Catalog catalog, SiteReader& reader, const SiteFiles& site);

/// Adds each picture that the set's descriptions show, and that is among its files.
Snapshot with_pictures(Snapshot set, Source& source);

} // namespace doxdiff

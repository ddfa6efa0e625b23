#pragma once

#include "link/catalog/catalog.hpp"

namespace doxdiff {

/// The catalog that a tag file gives.
Catalog link_tag_catalog(XmlCompounds tag_file);

} // namespace doxdiff

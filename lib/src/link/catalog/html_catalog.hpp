#pragma once

#include "link/catalog/html_draft.hpp"

namespace doxdiff {

/// The catalog of a site whose pages are read, with what only the site as a whole tells: bases,
/// whole paths, and which kinds of thing it has none of.
Catalog link_html_catalog(HtmlDraft draft, IndexPages index, const PageUrls& site);

} // namespace doxdiff

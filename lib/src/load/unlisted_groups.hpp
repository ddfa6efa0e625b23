#pragma once

#include "link/catalog/html_draft.hpp"
#include "load/site_files.hpp"
#include "load/site_reader.hpp"

namespace doxdiff {

/// Where no list names the groups: the pages of those to which no chain of links leads from the
/// site's other pages. They are left from an earlier run.
StringSet left_over_groups(const HtmlDraft& draft, SiteReader& reader, const SiteFiles& site);

} // namespace doxdiff

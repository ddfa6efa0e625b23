#pragma once

#include "report/grouping.hpp"
#include "report/json_values.hpp"

#include <doxdiff/render.hpp>

namespace doxdiff {

// Each adds its part of what the page shows to `report`, whose shape web/data.js gives. What one
// has to leave out, it tells in report["notices"].

void add_changes(Json& report, const ChangeSet& changes, const RenderOptions& options);
void add_edges(Json& report, const ChangeSet& changes, const RenderOptions& options);
void add_layout(Json& report, const Layouts& layout, const RenderOptions& options);

/// What a row is about. For an unconfirmed one it names the subject and claims nothing.
std::string row_title(const Row& row, const ShortNames& short_names);

/// `text` cut into pieces, of which every second one holds tokens that `other` lacks.
std::vector<std::string> mark_tokens(std::string_view text, std::string_view other);

/// A page's address on a site. Empty unless the site is http, https or relative, and the page is
/// relative.
std::string safe_link(std::string_view site, std::string_view page);

} // namespace doxdiff

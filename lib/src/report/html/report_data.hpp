#pragma once

#include "report/json_values.hpp"
#include "report/row_wording.hpp"

#include <doxdiff/render.hpp>

namespace doxdiff {

// Each adds its part of what the page shows to `report`, whose shape web/data.js gives. What one
// has to leave out, it tells in report["notices"].

void add_changes(Json& report, const ChangeSet& changes, const RenderOptions& options);
void add_edges(Json& report, const ChangeSet& changes, const RenderOptions& options);
void add_layout(Json& report, const Layouts& layout, const RenderOptions& options);

/// `text` cut into pieces, of which every second one holds tokens that `other` lacks.
std::vector<std::string> mark_tokens(std::string_view text, std::string_view other);

} // namespace doxdiff

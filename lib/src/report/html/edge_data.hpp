#pragma once

#include "report/json/json_values.hpp"

#include <doxdiff/change_set.hpp>
#include <doxdiff/render_options.hpp>

namespace doxdiff {

/// Adds the pictures and paths of changed edges to the page's data, and a notice of any left out.
void add_edges(Json& report, const ChangeSet& changes, const RenderOptions& options);

} // namespace doxdiff

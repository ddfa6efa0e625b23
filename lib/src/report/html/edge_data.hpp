#pragma once

#include "report/formats/json_values.hpp"

#include <doxdiff/render.hpp>

namespace doxdiff {

/// Adds the pictures and paths of changed edges to the page's data, and a notice of any left out.
void add_edges(Json& report, const ChangeSet& changes, const RenderOptions& options);

} // namespace doxdiff

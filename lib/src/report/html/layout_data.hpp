#pragma once

#include "report/formats/json_values.hpp"

#include <doxdiff/render.hpp>

namespace doxdiff {

/// Adds the shifted graphs to the page's data, and a notice of any whose boxes are left out.
void add_layout(Json& report, const ChangeSet& changes, const RenderOptions& options);

} // namespace doxdiff

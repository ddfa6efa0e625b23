#pragma once

#include "report/json/json_values.hpp"

#include <doxdiff/change_set.hpp>
#include <doxdiff/render_options.hpp>

namespace doxdiff {

/// Adds the shifted graphs to the page's data, and a notice of any whose boxes are left out.
void add_layout(Json& report, const ChangeSet& changes, const RenderOptions& options);

} // namespace doxdiff

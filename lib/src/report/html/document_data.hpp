#pragma once

#include "report/json/json_values.hpp"

#include <doxdiff/render_options.hpp>

namespace doxdiff {

/// Adds both versions of each changed guide, example and group, block by block.
void add_documents(Json& report, const ChangeSet& changes, const RenderOptions& options);

} // namespace doxdiff

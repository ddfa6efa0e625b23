#pragma once

#include "report/formats/json_values.hpp"

#include <doxdiff/render.hpp>

namespace doxdiff {

/// Adds the changes and their rows to the page's data, whose shape web/data.js gives.
void add_changes(Json& report, const ChangeSet& changes, const RenderOptions& options);

/// `text` cut into pieces, of which every second one holds tokens that `other` lacks.
std::vector<std::string> mark_tokens(std::string_view text, std::string_view other);

} // namespace doxdiff

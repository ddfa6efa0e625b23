#pragma once

#include "report/json/json_values.hpp"

#include <doxdiff/change_set.hpp>
#include <doxdiff/render_options.hpp>

namespace doxdiff {

/// Adds the changes and their rows to the page's data, whose shape web/data.js gives.
void add_changes(Json& report, const ChangeSet& changes, const RenderOptions& options);

/// `text` cut into pieces, of which every second one holds tokens that `other` lacks.
std::vector<std::string> mark_tokens(std::string_view text, std::string_view other);

} // namespace doxdiff

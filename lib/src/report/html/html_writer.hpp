#pragma once

#include <doxdiff/change_set.hpp>
#include <doxdiff/render_options.hpp>

namespace doxdiff {

/// One page that holds its own data, script and style.
std::string write_html(const ChangeSet& changes, const RenderOptions& options);

} // namespace doxdiff

#pragma once

#include <doxdiff/render.hpp>

namespace doxdiff {

/// One page that holds its own data, script and style.
std::string write_html(const ChangeSet& changes, const RenderOptions& options);

} // namespace doxdiff

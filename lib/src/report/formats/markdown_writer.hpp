#pragma once

#include <doxdiff/change_set.hpp>
#include <doxdiff/render_options.hpp>

namespace doxdiff {

/// A table of changes for each section.
std::string write_markdown(const ChangeSet& changes, const RenderOptions& options);

} // namespace doxdiff

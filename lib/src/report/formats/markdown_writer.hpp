#pragma once

#include <doxdiff/render.hpp>

namespace doxdiff {

/// A table of changes for each section.
std::string write_markdown(const ChangeSet& changes, const RenderOptions& options);

} // namespace doxdiff

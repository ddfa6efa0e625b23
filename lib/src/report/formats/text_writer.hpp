#pragma once

#include <doxdiff/render.hpp>

namespace doxdiff {

/// A summary for the terminal, of one screen unless everything is asked for.
std::string write_text(const ChangeSet& changes, const RenderOptions& options);

} // namespace doxdiff

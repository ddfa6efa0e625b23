#pragma once

#include <doxdiff/change_set.hpp>
#include <doxdiff/render_options.hpp>

namespace doxdiff {

/// A summary for the terminal, of one screen unless everything is asked for.
std::string write_text(const ChangeSet& changes, const RenderOptions& options);

} // namespace doxdiff

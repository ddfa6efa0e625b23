#pragma once

#include "publish/markup.hpp"

#include <doxdiff/change_set.hpp>
#include <doxdiff/render_options.hpp>

namespace doxdiff {

/// What changed for readers of the documentation, page by page and edit by edit.
std::string write_docs(const ChangeSet& changes, const RenderOptions& options, Markup markup);

} // namespace doxdiff

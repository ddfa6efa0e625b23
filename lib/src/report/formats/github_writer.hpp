#pragma once

#include <doxdiff/change_set.hpp>
#include <doxdiff/render_options.hpp>

namespace doxdiff {

/// GitHub Actions' workflow commands, which annotate the files of a pull request.
std::string write_github(const ChangeSet& changes, const RenderOptions& options);

} // namespace doxdiff

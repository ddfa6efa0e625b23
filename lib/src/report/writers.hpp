#pragma once

#include <doxdiff/render.hpp>

namespace doxdiff {

std::string write_text(const ChangeSet& changes, const RenderOptions& options);
std::string write_json(const ChangeSet& changes);
std::string write_markdown(const ChangeSet& changes, const RenderOptions& options);
std::string write_sarif(const ChangeSet& changes, const RenderOptions& options);
/// GitHub Actions' workflow commands, which annotate the files of a pull request.
std::string write_github(const ChangeSet& changes, const RenderOptions& options);

/// One page that holds its own data, script and style.
std::string write_html(const ChangeSet& changes, const RenderOptions& options);

} // namespace doxdiff

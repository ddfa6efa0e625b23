#pragma once

#include <doxdiff/render.hpp>

namespace doxdiff {

std::string write_text(const ChangeSet& changes, const RenderOptions& options);
std::string write_json(const ChangeSet& changes);
std::string write_markdown(const ChangeSet& changes, const RenderOptions& options);
std::string write_sarif(const ChangeSet& changes, const RenderOptions& options);
/// GitHub Actions' workflow commands, which annotate the files of a pull request.
std::string write_github(const ChangeSet& changes, const RenderOptions& options);

/// "12 changes, 3 breaking. Needs a major bump."
std::string verdict_of(const ChangeSet& changes);

/// "warning: FILE: MESSAGE".
std::string diagnostic_line(const Diagnostic& diagnostic);

/// A name as a quoted string of the dot language.
std::string dot_string(std::string_view text);

} // namespace doxdiff

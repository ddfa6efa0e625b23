#pragma once

#include <doxdiff/render.hpp>

namespace doxdiff {

std::string write_text(const ChangeSet& changes, const RenderOptions& options);
std::string write_json(const ChangeSet& changes);

/// "warning: FILE: MESSAGE".
std::string diagnostic_line(const Diagnostic& diagnostic);

/// A name as a quoted string of the dot language.
std::string dot_string(std::string_view text);

} // namespace doxdiff

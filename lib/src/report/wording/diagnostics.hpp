#pragma once

#include <doxdiff/diagnostic.hpp>

#include <vector>

namespace doxdiff {

/// A line for each cause, however many files it struck.
std::vector<Diagnostic> group_diagnostics(const std::vector<Diagnostic>& diagnostics);

/// "FILE: MESSAGE".
std::string diagnostic_text(const Diagnostic& diagnostic);
/// "warning: FILE: MESSAGE".
std::string diagnostic_line(const Diagnostic& diagnostic);

/// "warning" or "note".
std::string_view to_string(Diagnostic::Level level);

} // namespace doxdiff

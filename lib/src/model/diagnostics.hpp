#pragma once

#include <doxdiff/diagnostic.hpp>

#include <string_view>
#include <vector>

namespace doxdiff {

using Diagnostics = std::vector<Diagnostic>;

// These make the text safe to print.

Diagnostic make_warning(std::string code, std::string_view file, std::string_view message);
/// A note on the set with that label.
Diagnostic make_note(std::string code, const std::string& label, std::string_view message);
/// One warning for many files with one cause; none for no file.
Diagnostics warn_of_many(std::string code, const std::vector<std::string>& files,
                         std::string_view cause);

/// Whether it is of something that could hide a change, and so makes `--strict` refuse the set.
bool tells_of_damage(const Diagnostic& diagnostic);

} // namespace doxdiff

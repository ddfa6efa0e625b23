#pragma once

#include <doxdiff/options.hpp>

namespace doxdiff {

/// Adds the include paths, macros and standards, and no other flag, of the first
/// `compile_commands.json` in one of the folders or its `build/`; failing that, the standard that a
/// `CMakeLists.txt` there sets. What the settings have goes first. Throws Error for a damaged file.
CompilerSettings with_stated_settings(CompilerSettings settings,
                                      const std::vector<std::string>& folders);

} // namespace doxdiff

#pragma once

#include <filesystem>
#include <string>

namespace doxdiff {

/// How Doxygen reads a Doxyfile in an exported revision.
struct DoxygenSetup {
  /// Where Doxygen is to run.
  std::filesystem::path folder;
  /// What `doxygen -x` prints there: the settings that differ from the defaults, with included
  /// files and environment variables filled in.
  std::string settings;
};

/// A Doxyfile's paths start where Doxygen is run, which it does not say. Of the top of the tree and
/// the Doxyfile's own folder, this takes the one from which more of its inputs are found.
/// Throws Error when Doxygen can read it in neither, or no input is found from either.
DoxygenSetup find_setup(const std::filesystem::path& doxyfile, const std::filesystem::path& tree,
                        const std::filesystem::path& own);

} // namespace doxdiff

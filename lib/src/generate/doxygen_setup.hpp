#pragma once

#include "generate/doxygen_run.hpp"

namespace doxdiff {

struct ProjectDoxyfile {
  /// For messages.
  std::string name;
  std::string text;
  /// From the top of the tree; empty for one outside it.
  std::filesystem::path path;
  /// The folder that the tree stands for, to which absolute paths may lead.
  std::filesystem::path origin;
  bool is_trusted = true;
};

/// Goes by what Doxygen itself makes of the file, and keeps every input inside the tree. Throws
/// Error when Doxygen cannot read it, or no input is left.
DoxygenSetup setup_from(const ProjectDoxyfile& doxyfile, const std::filesystem::path& tree);

/// Settings made for comparing APIs, for a tree in which each file is to be documented.
DoxygenSetup built_in_setup(const std::vector<std::string>& include_folders,
                            const std::filesystem::path& tree);

} // namespace doxdiff

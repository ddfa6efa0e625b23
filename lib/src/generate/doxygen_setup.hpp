#pragma once

#include "model/diagnostics.hpp"
#include "support/process.hpp"

#include <filesystem>

namespace doxdiff {

/// How Doxygen is to be run on an exported tree.
struct DoxygenSetup {
  std::string doxyfile;
  /// Where it runs.
  std::filesystem::path folder;
  Environment environment;
  /// The same for settings that give the same output, wherever the tree lies. It holds Doxygen's
  /// version.
  std::string fingerprint;
  Diagnostics warnings;
};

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

/// Settings made for comparing APIs. `inputs` are folders in the tree.
DoxygenSetup built_in_setup(const std::vector<std::string>& inputs,
                            const std::filesystem::path& tree);

/// Writes the XML into `output`/xml, and returns what Doxygen said. Throws Error, with the end of
/// that, when it is missing or fails.
std::string run_doxygen(const DoxygenSetup& setup, const std::filesystem::path& tree,
                        const std::filesystem::path& output);

} // namespace doxdiff

#pragma once

#include "model/diagnostics.hpp"
#include "support/process.hpp"

namespace doxdiff {

/// By name, as `doxygen -x` prints those that are not the defaults.
using DoxygenSettings = std::map<std::string, std::vector<std::string>, std::less<>>;

/// How Doxygen is to be run on an exported tree.
struct DoxygenSetup {
  std::string doxyfile;
  std::filesystem::path tree;
  /// Where it runs.
  std::filesystem::path folder;
  /// It may run commands, and read the environment and files outside the tree.
  bool is_trusted = false;
  /// What Doxygen makes of `doxyfile`.
  DoxygenSettings settings;
  /// The same for settings that give the same output, wherever the tree lies. It holds Doxygen's
  /// version.
  std::string fingerprint;
  Diagnostics warnings;
};

/// A line of a Doxyfile. Throws Error for a value that Doxygen would take for more than text.
std::string setting_line(std::string_view name, const std::vector<std::string>& values);

/// The text without the tree's own path, which is another in each run.
std::string without_tree(std::string text, const std::filesystem::path& tree);

/// Has Doxygen read the Doxyfile, for `settings` and `fingerprint`. Throws Error when it cannot.
DoxygenSetup with_settings_read(DoxygenSetup setup);

/// Writes the XML into `output`/xml, within limits that grow with the size of the source. Returns
/// Doxygen's complaints. Throws Error with the cause and the cure when it fails.
std::string run_doxygen(const DoxygenSetup& setup, std::size_t source_size,
                        const std::filesystem::path& output,
                        const std::function<void(std::string_view)>& tell_activity);

} // namespace doxdiff

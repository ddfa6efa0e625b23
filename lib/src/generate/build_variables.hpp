#pragma once

#include "support/containers.hpp"

#include <filesystem>
#include <vector>

namespace doxdiff {

/// What a project's build would put in place of `@NAME@` and `${NAME}`, as far as its files say
/// that plainly.
class BuildVariables {
public:
  /// For a file at `path` in the tree.
  BuildVariables(const std::filesystem::path& tree, const std::filesystem::path& path);

  /// Each variable that has no value is added to `unknown`, and gives way to its bare name or to
  /// nothing.
  std::string filled(const std::string& text, std::vector<std::string>& unknown,
                     bool keeps_names = false) const;

private:
  void read_cmake(const std::filesystem::path& folder);
  void set_project(const std::string& name, const std::string& version);

  StringMap<std::string> m_values;
  std::filesystem::path m_tree;
};

/// Writes `version.h` beside each `version.h.in` and its like, where the tree lacks it. Returns
/// the templates that it used.
std::vector<std::string> generate_version_headers(const std::filesystem::path& tree);

} // namespace doxdiff

#pragma once

#include "model/account.hpp"
#include "source/source.hpp"

#include <filesystem>
#include <optional>
#include <set>

// What the names of a project's files tell of it. Paths are from its top.

namespace doxdiff {

/// Sorted, without hidden ones.
std::vector<std::string> files_under(const std::filesystem::path& folder);

enum class SourceRole : std::uint8_t {
  header,
  /// Only its text can tell, as with `Eigen/Core`.
  possible_header,
  guide,
  header_template,
  fragment,
  module_unit,
  /// It may state the project's version.
  build_file,
  compiled,
  other
};

SourceRole source_role(std::string_view path);

/// Whether the text starts as only C or C++ does.
bool starts_like_header(std::string_view text);

/// Tells the library's own files from the others.
class ProjectLayout {
public:
  struct Hints {
    /// The user named a folder of headers, so that all in it is the library's.
    bool is_include_folder = false;
    std::vector<std::string> public_paths;
  };

  ProjectLayout(const std::vector<std::string>& paths, const Mounts& mounts, Hints hints);

  /// Why a header there is none of the library's; empty where it is one.
  std::optional<Omission> omission_of_header(std::string_view path) const;
  std::optional<Omission> omission_of_guide(std::string_view path) const;

  /// False where all its headers are those of tests, examples and other projects.
  bool has_own_headers() const { return m_has_own_headers; }
  bool is_in_include_folder(std::string_view path) const;
  /// The folders named `include` that hold the library's headers.
  const std::vector<std::string>& include_folders() const { return m_include_folders; }

private:
  std::optional<Omission> omission_of_folder(std::string_view folder) const;
  /// By the folders on the way to it, as far as an include folder.
  std::optional<Omission> omission_by_folders(std::string_view path) const;

  const Mounts& m_mounts;
  Hints m_hints;
  /// Those that hold, at any depth, a file to compile; such a file that is named for a test.
  std::set<std::string, std::less<>> m_compiled_folders;
  std::set<std::string, std::less<>> m_tested_folders;
  /// Those that have a build file of their own.
  std::set<std::string, std::less<>> m_built_folders;
  std::vector<std::string> m_include_folders;
  bool m_has_own_headers = false;
};

} // namespace doxdiff

#pragma once

#include "generate/project_layout.hpp"
#include "support/containers.hpp"

namespace doxdiff {

/// A header, or what may be as important as one.
struct NotableFile {
  std::string path;
  SourceRole role = SourceRole::header;
  /// Why it was not copied; empty where it was.
  std::optional<Omission> omission;
  std::string digest;
};

/// A copy of a project's source, for Doxygen to read.
struct SourceExport {
  /// Sorted by path. A `possible_header` is here only if it is one, and then as a `header`.
  std::vector<NotableFile> notable;
  /// The links and submodules whose content was not looked at.
  std::vector<PassedOver> closed;
  /// How many files are none of those.
  std::size_t others = 0;
  /// The places in the source of the files that Git LFS holds, by path. They are not copied yet.
  std::map<std::string, std::size_t> in_lfs;
};

enum class ExportScope : std::uint8_t {
  /// Nothing is copied.
  survey,
  /// The library's headers and guides, and what a version header is made from.
  library,
  /// A Doxyfile may name any file.
  everything
};

/// Writes files of the source into an empty folder, and nowhere else. Throws Error, with the cause
/// alone, when one of the library's headers cannot be had.
SourceExport export_source(Source& source, const ProjectLayout& layout, ExportScope scope,
                           const std::filesystem::path& folder);

/// Copies the given ones of `in_lfs`, and throws as `export_source` does.
void export_from_lfs(Source& source, const std::map<std::string, std::size_t>& files,
                     const std::filesystem::path& folder);

/// Replaces a file of the copy, or adds one.
void write_exported(const std::filesystem::path& file, std::string_view bytes);

} // namespace doxdiff

#pragma once

#include "source/git_repository.hpp"

namespace doxdiff {

// Each writes the wanted files of some source into an empty folder, and nowhere else. Links that
// stay inside it are kept. They throw Error, with the cause alone, when a header cannot be had.

/// By its path.
using WantedFiles = bool (*)(std::string_view);

void export_revision(const GitRepository& git, const std::string& tree, WantedFiles wanted,
                     const std::filesystem::path& folder);

/// The tracked and the unignored files, as they are on disk. Those outside a sparse checkout come
/// from the index.
void export_work_tree(const GitRepository& git, WantedFiles wanted,
                      const std::filesystem::path& folder);

void export_files(Source& source, WantedFiles wanted, const std::filesystem::path& folder);

/// Whether its extension is one that only headers have.
bool is_plain_header(std::string_view path);

} // namespace doxdiff

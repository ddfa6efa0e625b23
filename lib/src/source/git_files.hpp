#pragma once

#include "source/git_repository.hpp"

namespace doxdiff {

/// A file that a repository or one of its submodules holds.
struct GitFile {
  const GitRepository* repository = nullptr;
  GitRepository::Entry entry;
};

/// Hands each file's content to the sink, with one run of git for many.
void read_git_files(const std::vector<const GitFile*>& files, GitRepository::Lfs lfs, unsigned jobs,
                    const Source::Sink& sink);

} // namespace doxdiff

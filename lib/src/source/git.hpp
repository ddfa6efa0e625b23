#pragma once

#include <git2.h>

#include <memory>
#include <string>

namespace doxdiff {

template <typename Object>
using GitPointer = std::unique_ptr<Object, void (*)(Object*)>;

inline std::string git_problem() {
  const git_error* error = git_error_last();
  return error == nullptr ? "unknown git error" : error->message;
}

/// The repository that holds a folder; null when there is none, and `git_problem` says why.
inline GitPointer<git_repository> open_repository(const std::string& folder) {
  git_repository* opened = nullptr;
  git_repository_open_ext(&opened, folder.c_str(), 0, nullptr);
  return {opened, git_repository_free};
}

/// What a revision such as "main:docs" names; null when there is none.
inline GitPointer<git_object> find_object(git_repository* repository, const std::string& revision) {
  git_object* found = nullptr;
  git_revparse_single(&found, repository, revision.c_str());
  return {found, git_object_free};
}

struct GitLibrary {
  GitLibrary() { git_libgit2_init(); }
  ~GitLibrary() { git_libgit2_shutdown(); }
  GitLibrary(const GitLibrary&) = delete;
  GitLibrary& operator=(const GitLibrary&) = delete;
};

} // namespace doxdiff

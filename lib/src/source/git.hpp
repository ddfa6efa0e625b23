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

struct GitLibrary {
  GitLibrary() { git_libgit2_init(); }
  ~GitLibrary() { git_libgit2_shutdown(); }
  GitLibrary(const GitLibrary&) = delete;
  GitLibrary& operator=(const GitLibrary&) = delete;
};

} // namespace doxdiff

#pragma once

#include <doxdiff/change_set.hpp>
#include <doxdiff/render_options.hpp>

namespace doxdiff {

/// GitHub Actions' workflow commands, which annotate the files of a pull request.
std::string write_github(const ChangeSet& changes, const RenderOptions& options);

struct Annotation {
  std::string_view level;
  std::string title;
  std::string message;
  /// Empty and 0 where they are unknown.
  std::string file;
  int line = 0;
};

/// The line that has GitHub show it.
std::string workflow_command(const Annotation& annotation);
std::string workflow_command(const Diagnostic& diagnostic);

} // namespace doxdiff

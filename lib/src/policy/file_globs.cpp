#include "policy/file_globs.hpp"

#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {

bool names_file(std::string_view glob, const IncludeGraph::File& file) {
  if (glob.starts_with('<') && glob.ends_with('>')) {
    return file.external &&
           path_matches(lower_case(glob.substr(1, glob.size() - 2)), lower_case(file.name));
  }
  // One set alone cannot tell where its build root ends.
  return file.exists &&
         (path_matches(glob, file.name) ||
          (is_rooted(file.name) && path_matches("**/" + std::string(glob), file.name)));
}

std::vector<bool> files_named(const IncludeGraph& graph, const std::vector<std::string>& globs) {
  std::vector<bool> is_named = transformed(graph.files, [&](const IncludeGraph::File& file) {
    return any_of(globs, [&](const std::string& glob) { return names_file(glob, file); });
  });
  for (const IncludeGraph::Include& include : graph.includes) {
    if (include.written != nullptr && !include.written->passed_over_path.empty() &&
        any_of(globs, [&](const std::string& glob) {
          return path_matches(glob, include.written->passed_over_path);
        })) {
      is_named[include.edge.to] = true;
    }
  }
  return is_named;
}

} // namespace doxdiff

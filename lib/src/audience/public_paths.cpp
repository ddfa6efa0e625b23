#include "audience/public_paths.hpp"

#include "support/containers.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {

std::vector<bool> public_files(const std::vector<FileNames>& files,
                               const std::vector<std::string>& patterns) {
  std::vector<bool> is_public(files.size(), patterns.empty());
  for (const std::string& pattern : patterns) {
    bool matched = false;
    for (std::size_t i = 0; i < files.size(); ++i) {
      if (any_of(files[i], [&](std::string_view name) { return path_matches(pattern, name); })) {
        is_public[i] = matched = true;
      }
    }
    if (!matched) {
      const auto example = std::ranges::find_if(
          files, [](const FileNames& names) { return !names.empty() && contains(names[0], "/"); });
      throw UnmatchedPublicPath(pattern, example == files.end() ? "" : std::string(example->at(0)));
    }
  }
  return is_public;
}

bool is_public_header(std::string_view path, const std::vector<std::string>& patterns) {
  bool matches = patterns.empty();
  for (std::string_view rest = path; !matches && !rest.empty();
       rest = contains(rest, "/") ? rest.substr(rest.find('/') + 1) : "") {
    matches =
        any_of(patterns, [&](const std::string& pattern) { return path_matches(pattern, rest); });
  }
  return matches && file_role(path) == FileRole::header;
}

} // namespace doxdiff

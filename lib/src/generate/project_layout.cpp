#include "generate/project_layout.hpp"

#include "generate/source_export.hpp"
#include "source/folder_source.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {

std::vector<std::string> files_under(const std::filesystem::path& folder) {
  return open_folder(folder)->names();
}

bool is_beside_library(std::string_view path) {
  // Under an include folder all is installed, whatever its name.
  for (const std::string_view part : split(directory_of(path), '/')) {
    if (const std::string name = lower_case(part);
        name == "include" || name.starts_with("cmake-build") ||
        is_one_of(name, {"test",        "tests",      "testing", "unittest",    "unittests",
                         "example",     "examples",   "sample",  "samples",     "demo",
                         "demos",       "benchmarks", "bench",   "fuzz",        "fuzzers",
                         "doc",         "docs",       "build",   "third_party", "thirdparty",
                         "third-party", "3rdparty",   "vendor",  "extern",      "external",
                         "extlibs",     "deps",       "_deps",   "node_modules"})) {
      return name != "include";
    }
  }
  return false;
}

std::vector<std::string> include_folders(const std::vector<std::string>& files) {
  std::vector<std::string> folders;
  for (const std::string& file : files) {
    const std::size_t at = ("/" + file).find("/include/");
    if (at != std::string::npos && is_plain_header(file) && !is_beside_library(file)) {
      folders.push_back(file.substr(0, at) + "include");
    }
  }
  sort_unique(folders);
  return folders;
}

} // namespace doxdiff

#include "generate/doxyfile_settings.hpp"

#include "support/containers.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <cstdlib>
#include <iomanip>
#include <sstream>

namespace doxdiff {
namespace {

namespace fs = std::filesystem;

/// The paths that a setting such as INPUT lists, without those that hang on a variable.
std::vector<std::string> paths_in(std::string_view doxyfile, std::string_view setting) {
  std::vector<std::string> paths;
  bool continued = false;
  for (std::string_view line : split(doxyfile, '\n')) {
    line = trim(line);
    if (!continued) {
      const bool named = consume_prefix(line, setting);
      line = trim(line);
      if (!named || !(consume_prefix(line, "=") || consume_prefix(line, "+="))) {
        continue;
      }
    }
    continued = consume_suffix(line, "\\");
    std::istringstream words{std::string(line)};
    for (std::string word; words >> std::quoted(word, '"', '\0') && !word.starts_with('#');) {
      if (word.ends_with(',')) {
        word.pop_back();
      }
      if (!word.empty() && !contains(word, "$(")) {
        paths.push_back(word);
      }
    }
  }
  return paths;
}

} // namespace

std::string environment(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value == nullptr ? "" : value;
}

std::string variables_of(std::string_view doxyfile) {
  std::string values;
  for (std::size_t at = doxyfile.find("$("); at != std::string_view::npos;
       at = doxyfile.find("$(", at + 2)) {
    const std::string_view rest = doxyfile.substr(at + 2);
    values += environment(std::string(rest.substr(0, rest.find(')')))) + "\n";
  }
  return values;
}

fs::path working_folder(const fs::path& tree, const fs::path& own, std::string_view doxyfile) {
  const std::vector<std::string> inputs = paths_in(doxyfile, "INPUT");
  const std::vector<std::string> included = paths_in(doxyfile, "@INCLUDE");
  const auto found_from = [&](const fs::path& folder, const std::vector<std::string>& paths) {
    return count_if(paths, [&](const std::string& path) {
      const fs::path whole = (folder / path).lexically_normal();
      std::error_code ignored;
      return (whole.string() + "/").starts_with(tree.string() + "/") && fs::exists(whole, ignored);
    });
  };
  // Inputs outside the revision are the same for every revision, and would hide each change.
  if (!inputs.empty() && found_from(tree, inputs) + found_from(own, inputs) == 0) {
    throw Error("the Doxyfile's INPUT (" + join(inputs, " ") + ") names nothing in this " +
                "revision; its paths must start at the top of the repository or at the Doxyfile");
  }
  const auto score = [&](const fs::path& folder) {
    return found_from(folder, inputs) + found_from(folder, included);
  };
  return fs::is_directory(own) && score(own) > score(tree) ? own : tree;
}

} // namespace doxdiff

#include <doxdiff/starter_config.hpp>

#include "generate/project_layout.hpp"
#include "source/git_repository.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace doxdiff {
namespace {

/// JSON's escapes are all TOML's too.
std::string toml_of(const nlohmann::json& value) {
  return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// The one nearest the top; empty where there is none.
std::string doxyfile_among(const std::vector<std::string>& files, const ProjectLayout& layout) {
  std::string best;
  for (const std::string& file : files) {
    const std::string name = lower_case(base_name(file));
    const bool is_named_so = name.starts_with("doxyfile") || name.ends_with(".doxyfile") ||
                             name.ends_with(".doxyfile.in");
    // Doxygen writes Doxyfile.xml and doxyfile.xsd beside its XML, and Doxyfile.bak for -u.
    const bool is_output = is_one_of(extension_of(name), {"xml", "xsd", "bak"});
    if (is_named_so && !is_output && !layout.omission_of_guide(file) &&
        (best.empty() || split(file, '/').size() < split(best, '/').size())) {
      best = file;
    }
  }
  return best;
}

std::string config_for(const std::vector<std::string>& files) {
  const Mounts none;
  const ProjectLayout layout(files, none, {});
  const std::vector<std::string>& folders = layout.include_folders();
  const std::string doxyfile = doxyfile_among(files, layout);
  return fmt::format(R"(# Settings for doxdiff. Each is optional.
format = 1

# The headers that users include. Changes elsewhere are internal.
{}public = {}

# What documents the source, in place of the built-in Doxyfile. Named here, it runs no commands.
{}doxyfile = {}

# Paths, or names with "::", to leave out.
# exclude = ["**/experimental/", "mylib::legacy"]

# What makes a comparison exit with 1: "any", "breaking", or rules that `doxdiff explain` lists.
fail_on = ["breaking"]

# Rules on includes, which `doxdiff check` lists too. The top layer comes first.
# layers = ["app/", "src/core/"]
# [[forbid]]
# from = "include/"
# to = "<iostream>"

# A break that is true, and meant.
# [[accept]]
# name = "mylib::old_function"
# reason = "announced in 1.4"

# A finding that is wrong, or less serious: "wrong", "notable" or "info".
# [[overrule]]
# name = "mylib::build_date"
# as = "info"
# reason = "it changes with every build"
)",
                     folders.empty() ? "# " : "",
                     toml_of(folders.empty() ? std::vector<std::string>{"include"} : folders),
                     doxyfile.empty() ? "# " : "",
                     toml_of(doxyfile.empty() ? "docs/Doxyfile" : doxyfile));
}

} // namespace

std::string starter_config(const std::string& folder) {
  const GitRepository git(folder);
  if (git.tree_of("HEAD").empty()) {
    return config_for(files_under(folder));
  }
  const std::string listing =
      git.run({"ls-files", "-z", "--cached", "--others", "--exclude-standard"});
  const std::vector<std::string_view> files = split(listing, '\0');
  return config_for({files.begin(), files.end()});
}

} // namespace doxdiff

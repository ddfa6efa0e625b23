#include "sets.hpp"

#include "console.hpp"

#include <doxdiff/error.hpp>
#include <doxdiff/gate.hpp>

#include <algorithm>
#include <doxdiff/url.hpp>
#include <filesystem>
#include <set>

namespace doxdiff::app {
namespace {

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::string origin_for_token(const std::vector<std::string>& sets) {
  if (const std::string given = variable("DOXDIFF_TOKEN_ORIGIN"); !given.empty()) {
    return origin_of(given);
  }
  std::set<std::string> origins;
  std::ranges::transform(sets, std::inserter(origins, origins.end()), origin_of);
  origins.erase("");
  if (origins.size() > 1) {
    throw Error(
        "the sets are on two servers; DOXDIFF_TOKEN_ORIGIN must say which gets DOXDIFF_TOKEN");
  }
  return origins.empty() ? "" : *origins.begin();
}

} // namespace

std::vector<std::string> both_locations(const Arguments& arguments) {
  if (arguments.sets.size() > 1) {
    return arguments.sets;
  }
  std::vector<std::string> ends = ends_of_range(arguments.sets.at(0), arguments.load.repository);
  if (ends.empty()) {
    throw Error("NEW is required, unless OLD is a range such as main...topic; see doxdiff --help");
  }
  return ends;
}

Config config_of(const Arguments& arguments) {
  if (!arguments.config_file.empty()) {
    return read_config(arguments.config_file);
  }
  std::error_code ignored;
  return std::filesystem::exists(usual_config_file, ignored) ? read_config(usual_config_file)
                                                             : Config();
}

Config config_of(const Arguments& arguments, const std::vector<std::string>& both) {
  Config on_disk = config_of(arguments);
  std::error_code ignored;
  const bool may_be_revision =
      origin_of(both.at(0)).empty() && !std::filesystem::exists(both.at(0), ignored) &&
      !std::filesystem::exists(both.at(0).substr(0, both.at(0).find(':')), ignored);
  const bool judges = arguments.command == Command::diff || arguments.command == Command::review ||
                      arguments.command == Command::docs;
  if (!may_be_revision || !judges) {
    return on_disk;
  }
  Config guarded =
      config_for_gate(arguments.config_file.empty() ? usual_config_file : arguments.config_file,
                      both.at(0), both.at(1), arguments.load.repository);
  const bool has_gate = !arguments.fail_on.empty() || !guarded.fail_on.empty();
  return has_gate || arguments.command == Command::review ? guarded : on_disk;
}

std::vector<DocSet> load_sets(const std::vector<std::string>& locations, const Arguments& arguments,
                              const Config& config) {
  LoadOptions options = arguments.load;
  options.cache_folder = default_cache_folder();
  options.token = variable("DOXDIFF_TOKEN");
  options.token_origin = options.token.empty() ? "" : origin_for_token(locations);
  const std::vector<std::string>& given = arguments.compare.public_paths;
  options.public_paths = given.empty() ? config.public_paths : given;
  options.ruled_paths = ruled_paths(config);
  // Only the flag says that the user would run what the file runs.
  options.trusts_doxyfile = !arguments.doxyfile.empty();
  options.prefers_source = options.prefers_source || options.trusts_doxyfile;
  options.doxyfile = options.trusts_doxyfile ? arguments.doxyfile : config.doxyfile;

  Progress progress(arguments.verbosity);
  std::vector<DocSet> sets = load_all(locations, progress.watching(options));
  for (const DocSet& set : sets) {
    if (arguments.strict_api) {
      require_readable_api(set, options.public_paths);
    }
  }
  return sets;
}

} // namespace doxdiff::app

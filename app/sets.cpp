#include "sets.hpp"

#include <doxdiff/doxyfile.hpp>
#include <doxdiff/error.hpp>
#include <doxdiff/gate.hpp>

#include <algorithm>
#include <doxdiff/config.hpp>
#include <filesystem>
#include <set>

namespace doxdiff::app {
namespace {

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

Config config_of(const Arguments& arguments) {
  if (!arguments.config_file.empty()) {
    return read_config(arguments.config_file);
  }
  std::error_code ignored;
  return std::filesystem::exists(usual_config_file, ignored) ? read_config(usual_config_file)
                                                             : Config();
}

/// As git reads a range, but that two dots compare the two ends. A side that is left out is HEAD.
std::vector<std::string> sides_of(const std::string& range, const std::string& repository) {
  const std::size_t dots = range.find("..");
  if (dots == std::string::npos || std::filesystem::exists(range) || range.find("../") == dots) {
    throw Error("NEW is required, unless OLD is a range such as main...topic; see doxdiff --help");
  }
  const bool is_from_base = range.substr(dots).starts_with("...");
  const std::string before = dots == 0 ? "HEAD" : range.substr(0, dots);
  const std::string rest = range.substr(dots + (is_from_base ? 3 : 2));
  const std::string after = rest.empty() ? "HEAD" : rest;
  return {is_from_base ? merge_base(before, after, repository) : before, after};
}

std::string origin_for_token(const std::vector<std::string>& sets) {
  if (const std::string given = variable("DOXDIFF_TOKEN_ORIGIN"); !given.empty()) {
    return origin_of(given);
  }
  std::set<std::string> origins;
  std::transform(sets.begin(), sets.end(), std::inserter(origins, origins.end()), origin_of);
  origins.erase("");
  if (origins.size() > 1) {
    throw Error(
        "the sets are on two servers; DOXDIFF_TOKEN_ORIGIN must say which gets DOXDIFF_TOKEN");
  }
  return origins.empty() ? "" : *origins.begin();
}

} // namespace

SetLoader::SetLoader(const Arguments& arguments)
    : m_arguments(arguments), m_options(arguments.load), m_names(arguments.sets) {
  const bool compares = arguments.command != Command::show && arguments.command != Command::why &&
                        arguments.command != Command::snapshot;
  const bool may_be_source = !compares && !std::filesystem::is_regular_file(m_names.front());
  if (compares || may_be_source || arguments.strict_api) {
    m_config = config_of(arguments);
  }
  if (compares && arguments.command != Command::history && m_names.size() == 1) {
    m_names = sides_of(m_names.front(), m_options.repository);
  }
  m_has_work_tree = std::count(m_names.begin(), m_names.end(), ".") +
                            std::count(m_names.begin(), m_names.end(), "./") >
                        0 &&
                    std::any_of(m_names.begin(), m_names.end(), [&](const std::string& name) {
                      return is_revision(name, m_options.repository);
                    });
  m_options.cache_folder = default_cache_folder();
  m_options.token = variable("DOXDIFF_TOKEN");
  m_options.token_origin = m_options.token.empty() ? "" : origin_for_token(m_names);
}

DocSet SetLoader::load(const std::string& name, const LoadOptions& options) const {
  const std::vector<std::string>& given = m_arguments.compare.public_paths;
  const std::vector<std::string>& public_paths = given.empty() ? m_config.public_paths : given;
  const bool has_flag = !m_arguments.doxyfile.empty();
  // The last revision is the one being worked on, and so is not worth keeping.
  const DoxygenRun run{has_flag ? m_arguments.doxyfile : m_config.doxyfile,
                       name == m_names.back() ? "" : options.cache_folder, has_flag,
                       !public_paths.empty()};
  const bool is_stored = std::filesystem::is_regular_file(name) && name.ends_with(".doxdiff");
  DocSet set = m_has_work_tree && (name == "." || name == "./") ? load_work_tree(run, options)
               : (has_flag && !is_stored && origin_of(name).empty()) ||
                       (m_has_work_tree && is_revision(name, options.repository))
                   ? load_revision(name, run, options)
                   : load_or_document(name, run, options);
  if (m_arguments.strict_api) {
    require_readable_api(set, public_paths);
  }
  return set;
}

} // namespace doxdiff::app

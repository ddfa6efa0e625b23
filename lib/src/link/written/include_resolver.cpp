#include "link/written/include_resolver.hpp"

#include "cxx/header_weights.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <filesystem>

namespace doxdiff {
namespace {

std::string_view without_steps_up(std::string_view path) {
  while (consume_prefix(path, "../")) {
  }
  return path;
}

bool is_of_system(const IncludeName& include) {
  const bool is_of_windows = is_one_of(
      lower_case(include.path), {"windows.h", "winsock2.h", "io.h", "direct.h", "process.h"});
  return !include.is_quoted && (is_known_system_header(include.path) || is_of_windows);
}

/// How likely a build is to search the folder for the includer's headers: the deeper the part of
/// the project that it serves, the likelier. 0 where it serves another part.
std::size_t nearness(std::string_view folder, std::string_view includer) {
  consume_suffix(folder, "include/");
  return includer.starts_with(folder) ? 1 + folder.size() : 0;
}

} // namespace

IncludeResolver::IncludeResolver(const Snapshot& set) : m_set(set) {
  const NodeTable& files = set.files();
  for (NodeId file = 0; file < files.size(); ++file) {
    if (!files[file].external && files[file].form != NameForm::opaque) {
      m_by_base_name[std::string(base_name(files[file].name))].push_back(file);
    }
  }
  const RelationGraph& graph = set.graph(Relation::includes);
  for (const Edge edge : graph.edges()) {
    if (!files[edge.to].external && files[edge.to].form == NameForm::suffix) {
      m_own_folders.emplace(directory_of(graph.spelling(edge)));
    }
  }
  for (const PassedOver& file : set.account.passed_over) {
    m_passed_over[std::string(base_name(file.path))].push_back(file.path);
    if (file.reason == Omission::build_template) {
      m_made_by_build.emplace(base_name(without_extension(file.path)));
    }
  }
}

bool IncludeResolver::may_mean(const IncludeName& include, const Node& file) const {
  const std::string_view ending = without_steps_up(include.path);
  if (path_ends_with(file.name, ending)) {
    return true;
  }
  // A set may know a file by less of its path than the directive gives.
  const bool looks_own = include.is_quoted || m_own_folders.contains(directory_of(include.path));
  return file.form == NameForm::suffix && looks_own && path_ends_with(ending, file.name);
}

std::vector<NodeId> IncludeResolver::files_for(const IncludeName& include, NodeId from) const {
  const NodeTable& files = m_set.files();
  const std::vector<NodeId>* namesakes = lookup(m_by_base_name, base_name(include.path));
  if (namesakes == nullptr || is_of_system(include)) {
    return {};
  }
  const std::string& includer = files[from].name;
  if (include.is_quoted) {
    const std::filesystem::path beside = std::string(directory_of(includer)) + include.path;
    if (const NodeId file = files.find(beside.lexically_normal().native()); file != no_node) {
      return {file};
    }
  }
  // A wrapper such as "kit/zlib.h" includes <zlib.h>, which is not itself.
  std::vector<NodeId> found = filtered(*namesakes, [&](NodeId file) {
    const bool is_wrapper = file == from && !contains(include.path, "/");
    return !is_wrapper && may_mean(include, files[file]);
  });
  const auto rank = [&](NodeId file) {
    std::string_view folder = files[file].name;
    return consume_suffix(folder, without_steps_up(include.path)) ? nearness(folder, includer) : 0;
  };
  const std::size_t best = found.empty() ? 0 : std::ranges::max(transformed(found, rank));
  const bool has_rival = best == 0 && m_made_by_build.contains(base_name(include.path));
  return filtered(std::move(found), [&](NodeId file) { return rank(file) == best && !has_rival; });
}

std::string IncludeResolver::passed_over_path_for(const IncludeName& include) const {
  const auto* namesakes = lookup(m_passed_over, base_name(include.path));
  if (namesakes == nullptr || is_of_system(include)) {
    return {};
  }
  const auto found = filtered(*namesakes, [&](std::string_view path) {
    return path_ends_with(path, without_steps_up(include.path));
  });
  return found.size() == 1 ? std::string(found.front()) : "";
}

} // namespace doxdiff

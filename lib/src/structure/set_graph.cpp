#include "structure/set_graph.hpp"

#include "audience/public_paths.hpp"
#include "structure/chains.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {

IncludeGraph include_graph_of(const Snapshot& set, const std::vector<std::string>& public_paths) {
  const NodeTable& files = set.files();
  IncludeGraph graph;
  for (NodeId id = 0; id < files.size(); ++id) {
    const Node& file = files[id];
    const bool is_named = file.form != NameForm::opaque;
    const bool is_header = !file.external && is_named && file_role(file.name) == FileRole::header;
    const std::size_t* lines = lookup(set.compiled_lines, id);
    graph.files.push_back(
        {.name = file.name,
         .exists = is_named,
         .external = file.external,
         .is_header = is_header,
         .is_public = is_header && !file.is_outline && is_public_header(file.name, public_paths),
         .lines = lines == nullptr ? std::nullopt : std::optional(*lines)});
  }
  for (const Edge edge : set.graph(Relation::includes).edges()) {
    const bool is_stale = files[edge.from].doubtful && !files[edge.from].unread;
    graph.includes.push_back({.edge = edge,
                              .written = lookup(set.written_includes, edge),
                              .is_proven = !is_stale,
                              .is_compiled = set.compiles(edge)});
  }
  return graph;
}

NodeId find_file(const Snapshot& set, const std::string& name) {
  const std::string wanted = normal_path(
      name.starts_with('<') && name.ends_with('>') ? name.substr(1, name.size() - 2) : name);
  if (const NodeId exact = set.files().find(wanted); exact != no_node) {
    return exact;
  }
  std::vector<NodeId> found;
  std::vector<std::string> names;
  for (NodeId id = 0; id < set.files().size(); ++id) {
    const Node& file = set.files()[id];
    if (!file.external && (path_ends_with(file.name, wanted) ||
                           (file.form == NameForm::suffix && path_ends_with(wanted, file.name)))) {
      found.push_back(id);
      names.push_back(file.name);
    }
  }
  if (found.empty() && set.files().find_external(wanted) != no_node) {
    return set.files().find_external(wanted);
  }
  if (found.size() > 1) {
    throw Error(clean_text(name) + ": could be any of " + join(names, ", "));
  }
  return found.empty() ? no_node : found.front();
}

std::vector<NodeId> find_file_or_folder(const Snapshot& set, const std::string& name) {
  if (const NodeId file = name.ends_with('/') ? no_node : find_file(set, name); file != no_node) {
    return {file};
  }
  const std::string folder = normal_path(name) + "/";
  const auto files_where = [&](const auto& lies_there) {
    return indices_where<NodeId>(set.files().size(), [&](NodeId file) {
      return !set.files()[file].external && lies_there(set.files()[file].name);
    });
  };
  std::vector<NodeId> found =
      files_where([&](std::string_view path) { return path.starts_with(folder); });
  if (found.empty()) {
    found = files_where([&](std::string_view path) { return contains(path, "/" + folder); });
  }
  if (found.empty()) {
    throw Error(clean_text(name) + ": no such file or folder in " + set.summary.label);
  }
  return found;
}

std::vector<std::string> include_path(const DocSet& set, const std::string& from,
                                      const std::string& to) {
  std::vector<NodeId> starts = find_file_or_folder(set.snapshot(), from);
  std::vector<NodeId> goals = find_file_or_folder(set.snapshot(), to);
  // Where one holds the other, the outer stands for the rest of it.
  const auto take_out = [](std::vector<NodeId>& outer, const std::vector<NodeId>& inner) {
    std::erase_if(outer, [&](NodeId file) { return std::ranges::binary_search(inner, file); });
  };
  if (starts != goals) {
    starts.size() > goals.size() ? take_out(starts, goals) : take_out(goals, starts);
  }
  const IncludeGraph graph = include_graph_of(set.snapshot(), {});
  const std::optional<Chain> chain =
      Chains(graph, Certainty::proven).shortest(starts, [&](NodeId file) {
        return std::ranges::binary_search(goals, file);
      });
  return chain ? graph.names_of(chain->files) : std::vector<std::string>();
}

} // namespace doxdiff

#include "structure/folders.hpp"

#include "support/paths.hpp"

namespace doxdiff {

std::string folder_of(std::string_view path) {
  return std::string(directory_of(path).empty() ? "./" : directory_of(path));
}

FolderGraph folder_graph_of(const IncludeGraph& files, const NodeTable& folders,
                            const std::vector<NodeId>& folder_ids) {
  FolderGraph result;
  result.graph.files =
      transformed(folders, [](const Node& folder) { return IncludeGraph::File{folder.name}; });
  for (const IncludeGraph::Include& include : files.includes) {
    const Edge edge{folder_ids[include.edge.from], folder_ids[include.edge.to]};
    if (edge.from != edge.to && edge.from != no_node && edge.to != no_node) {
      result.includes[edge].push_back(include.edge);
    }
  }
  for (const auto& [edge, includes] : result.includes) {
    const bool is_proven = any_of(includes, [&](Edge one) { return files.find(one)->is_proven; });
    std::vector<Guard>& guards = result.guards[edge].guards;
    for (const Edge one : includes) {
      const WrittenInclude* written = files.find(one)->written;
      for (const Guard& guard : written == nullptr ? std::vector<Guard>(1) : written->guards) {
        if (!any_of(guards, [&](const Guard& known) { return known.covers(guard); })) {
          guards.push_back(guard);
        }
      }
    }
    result.graph.includes.push_back(
        {.edge = edge, .written = &result.guards[edge], .is_proven = is_proven});
  }
  return result;
}

FolderGraph folder_graph_of(const IncludeGraph& files) {
  NodeTable folders;
  const auto ids = transformed(files.files, [&](const IncludeGraph::File& file) {
    return file.external || !file.exists ? no_node : folders.intern({folder_of(file.name)});
  });
  return folder_graph_of(files, folders, ids);
}

} // namespace doxdiff

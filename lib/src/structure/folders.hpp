#pragma once

#include "model/include_graph.hpp"

#include <map>

namespace doxdiff {

/// What the includes of files make of their folders.
struct FolderGraph {
  /// Its "files" are the folders.
  IncludeGraph graph;
  /// The includes behind each of its edges.
  std::map<Edge, std::vector<Edge>> includes;
  /// Their guards, which `graph` points into.
  std::map<Edge, WrittenInclude> guards;
};

/// With its final slash; "./" for the top.
std::string folder_of(std::string_view path);

/// `folder_ids` has the place in `folders` of each file's; `no_node` for a file that has none.
FolderGraph folder_graph_of(const IncludeGraph& files, const NodeTable& folders,
                            const std::vector<NodeId>& folder_ids);
FolderGraph folder_graph_of(const IncludeGraph& files);

} // namespace doxdiff

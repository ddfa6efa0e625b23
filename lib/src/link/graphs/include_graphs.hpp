#pragma once

#include "link/deduce/graph_view.hpp"
#include "model/diagnostics.hpp"
#include "model/snapshot.hpp"

namespace doxdiff {

/// What is known of a set's files and their includes.
struct IncludeFacts {
  NodeTable files;
  RelationGraph includes;
  std::map<NodeId, UnnamedCount> unnamed;
  /// No graph that should be there is missing.
  bool graphs_whole = false;
  /// The Doxyfile's limits on graphs, where those show.
  std::map<std::string, std::string> options;
  Diagnostics diagnostics;
};

/// The stated files and includes, with what include and included-by graphs prove. `label` names the
/// set in diagnostics.
IncludeFacts link_include_graphs(const std::vector<GraphView>& views, NodeTable files,
                                 RelationGraph stated, const std::string& label);

} // namespace doxdiff

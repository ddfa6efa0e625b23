#pragma once

#include "link/identities.hpp"
#include "read/graph_facts.hpp"

namespace doxdiff {

/// A graph's facts, with the node that each box stands for.
struct GraphView {
  GraphKind kind = GraphKind::includes;
  const GraphFacts* facts = nullptr;
  NodeId root = no_node;
  /// The root's place among the boxes; unset where it is not drawn.
  std::optional<std::size_t> root_box;
  /// For each box; `no_node` for one that has no name.
  std::vector<NodeId> nodes;
  /// The file to name in a diagnostic.
  const std::string* path = nullptr;
};

/// Tells the maps that may have been cut off at DOT_GRAPH_MAX_NODES, which leaves no mark.
class NodeLimit {
public:
  explicit NodeLimit(const std::vector<GraphView>& views);

  /// No graph of the set is larger.
  bool is_largest(const GraphView& view) const;
  bool is_suspect(const GraphView& view) const { return is_largest(view) && m_suspect; }

private:
  std::size_t m_largest = 0;
  std::size_t m_shared = 0;
  bool m_suspect = false;
};

/// Adds what inheritance, collaboration and hierarchy graphs prove about classes.
void link_class_graphs(const std::vector<GraphView>& views, Snapshot& snapshot);

/// Adds what directory and group graphs prove.
void link_directory_graph(const GraphView& view, Snapshot& snapshot);
void link_group_graph(const GraphView& view, Snapshot& snapshot);

} // namespace doxdiff

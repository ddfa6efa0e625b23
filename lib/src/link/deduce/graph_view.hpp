#pragma once

#include "model/node_table.hpp"
#include "read/graph/graph_facts.hpp"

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
  /// Whether a graph of classes draws all that its root is joined to.
  bool shows_all_neighbours(const GraphView& view, std::size_t root) const {
    return view.facts->is_picture() ? !view.facts->boxes[root].truncated : !is_suspect(view);
  }

private:
  std::size_t m_largest = 0;
  std::size_t m_shared = 0;
  bool m_suspect = false;
};

} // namespace doxdiff

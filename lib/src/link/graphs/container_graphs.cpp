#include "link/graphs/container_graphs.hpp"

namespace doxdiff {
namespace {

bool lies_in(const Rect& inner, const Rect& outer) {
  return outer != Rect() && inner.left >= outer.left && inner.right <= outer.right &&
         inner.top >= outer.top && inner.bottom <= outer.bottom;
}

/// Every directory drawn outside the root is one that the root, or one below it, depends on.
void add_directory_graph(RelationGraph& graph, const GraphView& view,
                         const NodeTable& directories) {
  if (!view.root_box) {
    return;
  }

  const std::string& root = directories[view.root].name;

  const Rect& frame = view.facts->boxes[*view.root_box].rect;
  for (std::size_t i = 0; i < view.nodes.size(); ++i) {
    const GraphBox& box = view.facts->boxes[i];
    const NodeId other = view.nodes[i];
    if (other != no_node && other != view.root && !box.cluster && !lies_in(box.rect, frame) &&
        !lies_in(frame, box.rect) && !directories[other].name.starts_with(root + "/") &&
        !root.starts_with(directories[other].name + "/")) {
      graph.add_edge({view.root, other});
    }
  }
  graph.bound_successors(view.root, {});
  graph.set_covered();
}

void add_group_graph(RelationGraph& graph, const GraphView& view) {
  if (!view.facts->is_picture() || graph.predecessor_bound(view.root) != nullptr) {
    return;
  }
  for (const GraphEdge& edge : view.facts->edges) {
    if (edge.style == EdgeStyle::plain && view.nodes[edge.from] != no_node &&
        view.nodes[edge.to] != no_node) {
      graph.add_edge({view.nodes[edge.to], view.nodes[edge.from]});
    }
  }
  graph.bound_predecessors(view.root, {});
  graph.bound_successors(view.root, {});
  graph.set_covered();
}

} // namespace

RelationGraph link_directory_graphs(const std::vector<GraphView>& views,
                                    const NodeTable& directories) {
  RelationGraph graph;
  for (const GraphView& view : views) {
    add_directory_graph(graph, view, directories);
  }
  return graph;
}

RelationGraph link_group_graphs(const std::vector<GraphView>& views, RelationGraph stated) {
  for (const GraphView& view : views) {
    add_group_graph(stated, view);
  }
  return stated;
}

} // namespace doxdiff

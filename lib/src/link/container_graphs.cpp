#include "link/graph_view.hpp"

namespace doxdiff {
namespace {

bool lies_in(const Rect& inner, const Rect& outer) {
  return outer != Rect() && inner.left >= outer.left && inner.right <= outer.right &&
         inner.top >= outer.top && inner.bottom <= outer.bottom;
}

} // namespace

/// Every directory drawn outside the root is one that the root, or one below it, depends on.
void link_directory_graph(const GraphView& view, Snapshot& snapshot) {
  if (!view.root_box) {
    return;
  }
  const NodeTable& directories = snapshot.nodes(Domain::directory);
  const std::string& root = directories[view.root].name;
  RelationGraph& graph = snapshot.graph(Relation::directory);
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
  snapshot.set_covers(Relation::directory);
}

void link_group_graph(const GraphView& view, Snapshot& snapshot) {
  RelationGraph& graph = snapshot.graph(Relation::group);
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
  snapshot.set_covers(Relation::group);
}

} // namespace doxdiff

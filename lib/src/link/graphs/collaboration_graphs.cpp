#include "link/graphs/collaboration_graphs.hpp"

namespace doxdiff {
namespace {

void add_graph(RelationGraph& uses, const GraphView& view, const NodeLimit& limit,
               const ClassFacts& classes) {
  const std::size_t root = view.root_box.value();
  if (uses.successor_bound(view.root) != nullptr) {
    return;
  }
  const GraphFacts& facts = *view.facts;
  const bool has_edges = facts.lists_edges();
  Bound bound;
  if (!has_edges) {
    bound.undecided = view.nodes;
  }
  const auto add = [&](std::size_t box, EdgeStyle style) {
    const Edge edge{view.root, view.nodes[box]};
    if (edge.to == no_node || classes.types[edge.to].external) {
      return;
    }
    // A map does not say whether an edge is a member's or a base's.
    const bool no_base = edge.to != edge.from &&
                         classes.inherits.presence_of(edge, classes.types) == Presence::absent;
    if (style == EdgeStyle::usage || (style == EdgeStyle::unknown && no_base)) {
      uses.add_edge(edge);
    } else if (style == EdgeStyle::unknown) {
      bound.undecided.push_back(edge.to);
    }
  };
  for (const GraphEdge& edge : has_edges ? facts.edges : std::vector<GraphEdge>()) {
    if ((facts.is_picture() ? edge.to : edge.from) == root) {
      add(facts.is_picture() ? edge.from : edge.to, edge.style);
    }
  }
  // The search from the root meets one of its own neighbours first.
  if (facts.format == GraphFormat::box_map && view.nodes.size() > 1 && facts.boxes[1].number == 2) {
    add(1, EdgeStyle::unknown);
  }
  if (limit.shows_all_neighbours(view, root)) {
    std::erase(bound.undecided, no_node);
    sort_unique(bound.undecided);
    uses.bound_successors(view.root, std::move(bound));
  }
  uses.set_covered();
}

/// Doxygen draws no collaboration graph for a class that uses nothing.
void bound_undrawn_users(RelationGraph& uses, const ClassFacts& classes) {
  StringSet with_fields;
  for (const Symbol& symbol : classes.symbols) {
    if (symbol.kind == SymbolKind::variable && symbol.is(Trait::member)) {
      with_fields.insert(symbol.scope);
    }
  }
  for (NodeId id = 0; id < classes.types.size(); ++id) {
    const Node& type = classes.types[id];
    if (!type.external && !type.unread && !with_fields.contains(type.name) &&
        uses.successor_bound(id) == nullptr) {
      uses.bound_successors(id, {});
    }
  }
}

} // namespace

RelationGraph link_collaboration_graphs(const std::vector<GraphView>& views, RelationGraph stated,
                                        const ClassFacts& classes, ApiSource api) {
  const NodeLimit limit(views);
  for (const GraphView& view : views) {
    if (view.kind == GraphKind::collaboration && view.root_box) {
      add_graph(stated, view, limit, classes);
    }
  }
  if (api == ApiSource::html && stated.is_covered()) {
    bound_undrawn_users(stated, classes);
  }
  return stated;
}

} // namespace doxdiff

#include "link/deduce/edge_deduction.hpp"

#include "link/deduce/area_order.hpp"

namespace doxdiff {
namespace {

bool draws_edges(const GraphView& view) {
  return view.facts->is_picture() ||
         (view.facts->format == GraphFormat::edge_map && !view.facts->edges.empty());
}

bool goes_by_order(const GraphView& view) {
  return !draws_edges(view) && view.facts->format != GraphFormat::inline_map;
}

/// A box with no link is a system header, unless one has a box under it or includes something.
AreaOrder::Unlinked unlinked_boxes(const std::vector<GraphView>& views) {
  for (const GraphView& view : views) {
    const std::vector<GraphBox>& boxes = view.facts->boxes;
    int top_linked = max_coordinate;
    int top = max_coordinate;
    int lowest = 0;
    for (std::size_t i = 0;
         goes_by_order(view) && domain_of(view.kind) == Domain::file && i < boxes.size(); ++i) {
      if (i == view.root_box) {
        continue;
      }
      if (boxes[i].href == nullptr && view.kind == GraphKind::included_by) {
        return AreaOrder::Unlinked::may_branch;
      }
      top = std::min(top, boxes[i].rect.bottom);
      top_linked = boxes[i].href == nullptr ? top_linked : std::min(top_linked, boxes[i].rect.top);
      lowest = std::max(lowest, boxes[i].rect.top);
    }
    if (view.facts->format == GraphFormat::box_map && std::min(top_linked, lowest) > top) {
      return AreaOrder::Unlinked::may_branch;
    }
  }
  return AreaOrder::Unlinked::are_leaves;
}

class Deducer {
public:
  Deducer(const std::vector<GraphView>& views, const std::vector<bool>& external,
          const RelationGraph& stated, std::set<Edge> disputed)
      : m_views(views), m_stated(stated), m_limit(views),
        m_unlinked(unlinked_boxes(views)), m_result{EdgePool(external, std::move(disputed)),
                                                    {},
                                                    {},
                                                    {}},
        m_orders(views.size()), m_reached(2 * external.size()), m_place(external.size(), no_place) {
    std::vector<bool> linked(external.size());
    std::vector<bool> has_graph(external.size());
    for (const GraphView& view : views) {
      has_graph[view.root] = true;
      for (const NodeId node : view.nodes) {
        if (node != no_node && node != view.root && !external[node]) {
          linked[node] = true;
        }
      }
    }
    std::size_t with_graph = 0;
    for (std::size_t node = 0; node < linked.size(); ++node) {
      with_graph += linked[node] && has_graph[node] ? 1 : 0;
    }
    const std::size_t all = count_if(linked, [](bool is) { return is; });
    m_result.complete = views.size() > 1 && 2 * with_graph >= all;
    m_would_show_depth_limit = m_result.complete && 4 * with_graph >= 3 * all;
  }

  Deduction run() {
    adopt_stated();
    for (const GraphView& view : m_views) {
      read_root(view);
    }
    for (std::size_t i = 0; i < m_views.size(); ++i) {
      if (goes_by_order(m_views[i])) {
        m_orders[i].emplace(m_views[i], direction_of(m_views[i]), m_unlinked);
      }
    }
    // Each round's proofs settle more of the next; the last ones are not worth their time.
    constexpr int most_rounds = 4;
    std::vector<bool> open(m_views.size(), true);
    for (int round = 0; round < most_rounds && solve_round(open); ++round) {
    }
    const std::vector<bool> cut = find_cut_views();
    for (std::size_t i = 0; i < m_views.size(); ++i) {
      count_unnamed(i);
      limit_inner_nodes(i, cut[i]);
    }
    return std::move(m_result);
  }

private:
  static constexpr std::size_t no_place = SIZE_MAX;

  EdgePool& pool() { return m_result.pool; }
  std::optional<std::vector<NodeId>>& reached(Direction direction, NodeId node) {
    return m_reached[2 * node + static_cast<NodeId>(direction)];
  }

  void adopt_stated() {
    for (NodeId node = 0; node < pool().size(); ++node) {
      if (const Bound* bound = m_stated.successor_bound(node);
          bound != nullptr && bound->covers_external) {
        const std::vector<NodeId> successors = m_stated.successors(node);
        pool().narrow(Direction::forward, node, {successors, true});
        reached(Direction::forward, node) = successors;
        for (const NodeId successor : successors) {
          pool().prove(Direction::forward, node, successor);
        }
      }
    }
  }

  /// A graph draws all of its root's neighbours, however it is truncated.
  void read_root(const GraphView& view) {
    const Direction direction = direction_of(view);
    std::vector<NodeId> neighbours;
    if (draws_edges(view)) {
      neighbours = drawn_successors(view, view.root_box.value_or(no_place));
    } else if (goes_by_order(view)) {
      for (const std::size_t area : AreaOrder::first_run(view)) {
        neighbours.push_back(view.nodes[area]);
      }
    } else {
      neighbours = view.nodes;
      if (view.root_box == 0 && view.nodes.size() > 1 && view.nodes[1] != no_node) {
        pool().prove(direction, view.root, view.nodes[1]);
      }
    }
    for (const GraphEdge& edge : view.facts->edges) {
      if (view.nodes[edge.from] != no_node && view.nodes[edge.to] != no_node) {
        pool().prove(direction, view.nodes[edge.from], view.nodes[edge.to]);
      }
    }
    std::erase(neighbours, no_node);
    reached(direction, view.root) = neighbours;
    if (!draws_edges(view)) {
      // An edge from the root to itself leaves no trace among the boxes.
      neighbours.push_back(view.root);
    }
    if (view.root_box || view.facts->format == GraphFormat::sparse_map) {
      pool().narrow(direction, view.root, {std::move(neighbours), view.facts->is_picture()});
    }
  }

  static std::vector<NodeId> drawn_successors(const GraphView& view, std::size_t box) {
    std::vector<NodeId> nodes;
    for (const GraphEdge& edge : view.facts->edges) {
      if (edge.from == box) {
        nodes.push_back(view.nodes[edge.to]);
      }
    }
    return nodes;
  }

  /// Whether anything new was proven.
  bool solve_round(std::vector<bool>& open) {
    bool news = false;
    for (std::size_t i = 0; i < m_views.size(); ++i) {
      if (!open[i] || !m_orders[i]) {
        continue;
      }
      const GraphView& view = m_views[i];
      if (!m_orders[i]->solve(&pool())) {
        // What the map proves alone and the pool rules out is then in dispute.
        m_result.contradicted.push_back(&view);
        m_orders[i].reset();
        if (AreaOrder alone(view, direction_of(view), m_unlinked); alone.solve(nullptr)) {
          pool_proofs(view, alone, news);
        }
        continue;
      }
      open[i] = pool_proofs(view, *m_orders[i], news);
    }
    return news;
  }

  /// Whether the owner of some area is still open.
  bool pool_proofs(const GraphView& view, const AreaOrder& order, bool& news) {
    bool open = false;
    for (std::size_t area = 0; area < view.nodes.size(); ++area) {
      const int owner = order.lowest_owner(area);
      if (owner != order.highest_owner(area)) {
        open = open || view.nodes[area] != no_node || owner == 1;
      } else if (owner > 0 && view.nodes[area] != no_node &&
                 order.node_numbered(owner) != no_node) {
        news =
            pool().prove(direction_of(view), order.node_numbered(owner), view.nodes[area]) || news;
      }
    }
    return open;
  }

  /// While `visit` runs, `m_place` has the box of each of the view's nodes.
  template <typename Visit>
  void with_places(const GraphView& view, const Visit& visit) {
    for (const bool filling : {true, false}) {
      m_place[view.root] = filling ? view.root_box.value_or(view.nodes.size()) : no_place;
      for (std::size_t box = 0; box < view.nodes.size(); ++box) {
        if (view.nodes[box] != no_node) {
          m_place[view.nodes[box]] = filling ? box : no_place;
        }
      }
      if (filling) {
        visit();
      }
    }
  }

  /// A view that holds a node and lacks something that the node reaches was cut off.
  std::vector<bool> find_cut_views() {
    std::vector<bool> cut(m_views.size());
    for (std::size_t i = 0; i < m_views.size(); ++i) {
      const GraphView& view = m_views[i];
      const Direction direction = direction_of(view);
      const auto lacks = [&](NodeId node) {
        return m_place[node] == no_place && !pool().is_external(node);
      };
      with_places(view, [&] {
        cut[i] = any_of(view.nodes, [&](NodeId node) {
          return node != no_node &&
                 any_of(reached(direction, node) ? *reached(direction, node)
                                                 : pool().proven(direction, node),
                        lacks);
        });
      });
      cut[i] = cut[i] || any_of(view.facts->boxes, [&](const GraphBox& box) {
                 return box.truncated || (view.facts->format == GraphFormat::edge_map &&
                                          box.number > static_cast<int>(view.nodes.size()));
               });
      if (cut[i] && m_limit.is_largest(view)) {
        m_result.node_limit = std::max(m_result.node_limit.value_or(0), view.nodes.size());
      }
      m_result.depth_limit = m_result.depth_limit || (cut[i] && !m_limit.is_largest(view));
    }
    return cut;
  }

  void count_unnamed(std::size_t index) {
    const GraphView& view = m_views[index];
    if (view.kind != GraphKind::includes || view.facts->is_picture() || !view.root_box) {
      return;
    }
    if (draws_edges(view)) {
      const auto count = static_cast<int>(count_if(drawn_successors(view, *view.root_box),
                                                   [](NodeId node) { return node == no_node; }));
      m_result.unnamed[view.root] = {count, count};
    } else if (const auto& order = m_orders[index]) {
      UnnamedCount& count = m_result.unnamed[view.root];
      for (std::size_t area = 0; area < view.nodes.size(); ++area) {
        count.least += view.nodes[area] == no_node && order->highest_owner(area) == 1 ? 1 : 0;
        count.most += view.nodes[area] == no_node && order->lowest_owner(area) == 1 ? 1 : 0;
      }
    }
  }

  /// The boxes under which another is proven to hang, by that box.
  std::vector<std::size_t> proven_parents(std::size_t index) const {
    const GraphView& view = m_views[index];
    const std::vector<GraphBox>& boxes = view.facts->boxes;
    std::vector<std::size_t> parents(boxes.size(), no_place);
    for (const GraphEdge& edge : view.facts->edges) {
      std::size_t& parent = parents[edge.to];
      if (boxes[edge.from].number < boxes[edge.to].number &&
          (parent == no_place || boxes[parent].number < boxes[edge.from].number)) {
        parent = edge.from;
      }
    }
    for (std::size_t area = 0; m_orders[index] && area < boxes.size(); ++area) {
      const AreaOrder& order = *m_orders[index];
      const NodeId owner = order.node_numbered(order.lowest_owner(area));
      if (order.lowest_owner(area) == order.highest_owner(area) && owner != no_node &&
          m_place[owner] < boxes.size()) {
        parents[area] = m_place[owner];
      }
    }
    return parents;
  }

  /// Which boxes have all their successors drawn, in a map that shows no sign of being cut.
  std::vector<bool> fully_drawn(std::size_t index) const {
    const GraphView& view = m_views[index];
    const std::vector<GraphBox>& boxes = view.facts->boxes;
    const bool plausible = !m_result.depth_limit && !m_limit.is_suspect(view) &&
                           !(m_result.node_limit && m_limit.is_largest(view));
    if (plausible && m_would_show_depth_limit) {
      return std::vector<bool>(boxes.size(), true);
    }
    std::vector<bool> drawn(boxes.size(), draws_edges(view));
    const std::vector<std::size_t> parents = proven_parents(index);
    if (draws_edges(view)) {
      // With no gap in the numbers, only the boxes above the last one can hide any.
      const auto last = std::ranges::max_element(
          boxes, [](const GraphBox& a, const GraphBox& b) { return a.number < b.number; });
      for (auto box = static_cast<std::size_t>(last - boxes.begin()); box != no_place;
           box = parents[box]) {
        drawn[box] = false;
      }
    }
    // A set with gaps cannot show that it has no depth limit; two more levels under a box must do.
    for (std::size_t box = 0; plausible && box < boxes.size(); ++box) {
      if (parents[box] != no_place && parents[parents[box]] != no_place) {
        drawn[parents[parents[box]]] = true;
      }
    }
    return drawn;
  }

  /// A node with no graph of its own is limited by the graphs that draw it in full.
  void limit_inner_nodes(std::size_t index, bool cut) {
    const GraphView& view = m_views[index];
    if (!view.facts->is_picture() && (cut || (!draws_edges(view) && !m_orders[index]))) {
      return;
    }
    const Direction direction = direction_of(view);
    with_places(view, [&] {
      const std::vector<bool> drawn =
          view.facts->is_picture() ? std::vector<bool>() : fully_drawn(index);
      for (std::size_t box = 0; box < view.nodes.size(); ++box) {
        const NodeId node = view.nodes[box];
        const bool whole =
            view.facts->is_picture() ? !view.facts->boxes[box].truncated : drawn[box];
        if (node != no_node && whole && !reached(direction, node) && !pool().is_external(node)) {
          limit_inner_node(index, box);
        }
      }
    });
  }

  void limit_inner_node(std::size_t index, std::size_t box) {
    const GraphView& view = m_views[index];
    const Direction direction = direction_of(view);
    const NodeId node = view.nodes[box];
    const auto& known = pool().limit(direction, node);
    if (draws_edges(view) && known) {
      return;
    }
    std::vector<NodeId> allowed = draws_edges(view) ? drawn_successors(view, box)
                                  : known           ? known->allowed
                                                    : view.nodes;
    if (!draws_edges(view) && !known) {
      allowed.push_back(view.root);
    }
    // A box whose owner comes after this one is not among its successors.
    const std::size_t removed = std::erase_if(allowed, [&](NodeId far) {
      return far == no_node || m_place[far] == no_place ||
             (m_orders[index] && far != view.root &&
              m_orders[index]->lowest_owner(m_place[far]) > view.facts->boxes[box].number);
    });
    if (!known || removed > 0) {
      pool().narrow(direction, node, {std::move(allowed), view.facts->is_picture()});
    }
  }

  const std::vector<GraphView>& m_views;
  const RelationGraph& m_stated;
  NodeLimit m_limit;
  AreaOrder::Unlinked m_unlinked;
  Deduction m_result;
  std::vector<std::optional<AreaOrder>> m_orders;
  /// What each node's own graph shows it to reach first; unset when it has none.
  std::vector<std::optional<std::vector<NodeId>>> m_reached;
  std::vector<std::size_t> m_place;
  /// A depth limit shows only where a box that it cut off has a graph of its own.
  bool m_would_show_depth_limit = false;
};

} // namespace

Direction direction_of(const GraphView& view) {
  return view.kind == GraphKind::includes || view.kind == GraphKind::calls ? Direction::forward
                                                                           : Direction::backward;
}

Deduction deduce_edges(const std::vector<GraphView>& views, const std::vector<bool>& external,
                       const RelationGraph& stated) {
  Deduction first = Deducer(views, external, stated, {}).run();
  // Whatever was deduced from a disputed edge is suspect, so that it is done again without them.
  return first.pool.disputed().empty()
             ? std::move(first)
             : Deducer(views, external, stated, first.pool.disputed()).run();
}

} // namespace doxdiff

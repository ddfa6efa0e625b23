#include "link/graphs/include_graphs.hpp"

#include "link/deduce/edge_deduction.hpp"
#include "support/text.hpp"

#include <span>

namespace doxdiff {
namespace {

bool is_stated(const RelationGraph& graph, NodeId node) {
  const Bound* bound = graph.successor_bound(node);
  return bound != nullptr && bound->undecided.empty() && bound->covers_external;
}

/// A file with a proven edge has a graph of its own, unless it has too many edges to draw.
bool no_graph_is_missing(const std::vector<GraphView>& views, const Deduction& deduction,
                         const NodeTable& files) {
  std::size_t too_large = 0;
  for (const Direction direction : {Direction::forward, Direction::backward}) {
    std::vector<bool> drawn(files.size());
    for (const GraphView& view : views) {
      drawn[view.root] = drawn[view.root] || direction_of(view) == direction;
    }
    const bool any_drawn = has(drawn, true);
    for (NodeId file = 0; any_drawn && file < files.size(); ++file) {
      const Node& node = files[file];
      const std::size_t edges = deduction.pool.proven(direction, file).size();
      if (drawn[file] || node.external || node.undocumented || node.unread || edges == 0) {
        continue;
      }
      // Not all of its edges are proven, and those to system headers never are.
      if (!deduction.node_limit || 3 * edges < *deduction.node_limit) {
        return false;
      }
      ++too_large;
    }
  }
  return too_large <= views.size() / 10;
}

/// The files that no graph links to, although their own graphs give them neighbours whose graphs
/// would. Had they been there in the last run, that run would have redrawn those neighbours.
std::set<NodeId> find_orphans(const std::vector<GraphView>& views, const EdgePool& pool) {
  std::set<NodeId> orphans;
  for (const Edge edge : pool.disputed()) {
    orphans.insert({edge.from, edge.to});
  }
  for (const GraphView& view : views) {
    for (std::size_t box = 0; !orphans.empty() && box < view.nodes.size(); ++box) {
      if (view.nodes[box] != view.root) {
        orphans.erase(view.nodes[box]);
      }
    }
  }
  return orphans;
}

/// Leaves out the graphs of files that are gone, where they are few. `current` gets the rest.
Deduction deduce_current(const std::vector<GraphView>& views, std::vector<GraphView>& current,
                         const std::vector<bool>& external, IncludeFacts& facts) {
  const RelationGraph& stated = facts.includes;
  Deduction all = deduce_edges(views, external, stated);
  const std::set<NodeId> orphans = find_orphans(views, all.pool);
  std::vector<std::string> stale;
  for (const GraphView& view : orphans.empty() ? std::span<const GraphView>() : views) {
    orphans.contains(view.root) ? stale.push_back(*view.path) : current.push_back(view);
  }
  if (!stale.empty() && facts.files.listing != Listing::index) {
    std::set<NodeId> shown;
    for (const GraphView& view : current) {
      shown.insert(view.root);
      shown.insert(view.nodes.begin(), view.nodes.end());
    }
    for (NodeId file = 0; file < external.size(); ++file) {
      Node& node = facts.files.edit(file);
      node.doubtful = node.doubtful || (!shown.contains(file) && !node.external);
    }
  }
  if (stale.empty() || 10 * stale.size() > views.size()) {
    return all;
  }
  append(facts.diagnostics, warn_of_many("stale", stale,
                                         "no other graph knows of this one's file, so it is taken "
                                         "to be left from an earlier run"));
  return deduce_edges(current, external, stated);
}

void report_limits(const Deduction& deduction, const std::string& label, IncludeFacts& facts) {
  if (deduction.node_limit) {
    facts.options["DOT_GRAPH_MAX_NODES"] = "about " + std::to_string(*deduction.node_limit);
  }
  if (deduction.depth_limit) {
    facts.options["MAX_DOT_GRAPH_DEPTH"] = "set, it seems";
  }
  if (deduction.node_limit || deduction.depth_limit) {
    facts.diagnostics.push_back(
        make_note("truncated", label,
                  "some include graphs are truncated; what they leave out is unknown "
                  "unless another graph shows it"));
  }
  auto paths =
      transformed(deduction.contradicted, [&](const GraphView* view) { return *view->path; });
  append(
      facts.diagnostics,
      warn_of_many("contradiction", paths,
                   "this map contradicts itself or the others, so that no edge is taken from it"));
  if (const std::size_t disputed = deduction.pool.disputed().size(); disputed > 0) {
    facts.diagnostics.push_back(
        make_warning("contradiction", label,
                     "the graphs disagree on " + count_of(disputed, "include") +
                         ", as when some are left from an earlier run; those stay unknown"));
  }
}

} // namespace

IncludeFacts link_include_graphs(const std::vector<GraphView>& views, NodeTable files,
                                 RelationGraph stated, const std::string& label) {
  IncludeFacts facts{std::move(files), std::move(stated)};
  RelationGraph& graph = facts.includes;
  std::vector<bool> external;
  std::vector<bool> settled;
  for (NodeId file = 0; file < facts.files.size(); ++file) {
    external.push_back(facts.files[file].external);
    settled.push_back(is_stated(graph, file) || external.back());
  }
  if (views.empty() || !has(settled, false)) {
    return facts;
  }
  std::vector<GraphView> current;
  const Deduction deduction = deduce_current(views, current, external, facts);
  const EdgePool& pool = deduction.pool;
  for (NodeId file = 0; file < facts.files.size(); ++file) {
    if (const auto bound = external[file] ? std::nullopt : pool.bound(Direction::backward, file)) {
      graph.bound_predecessors(file, *bound);
    }
    if (settled[file]) {
      continue;
    }
    for (const NodeId included : pool.proven(Direction::forward, file)) {
      if (!pool.is_disputed(Direction::forward, file, included)) {
        graph.add_edge({file, included});
      }
    }
    if (const auto bound = pool.bound(Direction::forward, file)) {
      graph.bound_successors(file, *bound);
    }
    if (const UnnamedCount* count = lookup(deduction.unnamed, file)) {
      facts.unnamed[file] = *count;
    }
  }
  graph.set_covered();
  if (facts.files.listing != Listing::index) {
    facts.files.listing = deduction.complete ? Listing::graphs : Listing::partial;
    facts.graphs_whole = deduction.complete && no_graph_is_missing(views, deduction, facts.files);
    report_limits(deduction, label, facts);
  }
  return facts;
}

} // namespace doxdiff

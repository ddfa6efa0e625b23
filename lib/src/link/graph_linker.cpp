#include "link/edge_deduction.hpp"
#include "link/graph_naming.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// The hierarchy's graphs are numbered from 0 with no gap.
bool is_hierarchy_whole(const std::vector<GraphFile>& graphs) {
  int count = 0;
  int highest = 0;
  for (const GraphFile& graph : graphs) {
    if (graph.name && graph.name->kind == GraphKind::hierarchy) {
      count += graph.readable() ? 1 : 0;
      highest =
          std::max(highest, parse_int(graph.stem.substr(graph.stem.rfind('_') + 1)).value_or(0));
    }
  }
  return count > highest;
}

} // namespace

void link_graphs(const std::vector<GraphFile>& graphs, SiteReader& reader, Identities& identities,
                 Snapshot& snapshot) {
  NamedGraphs named = name_graphs(graphs, identities, snapshot);
  link_include_graphs(named.of(Domain::file), reader, snapshot);
  link_call_graphs(named.of(Domain::function), named.functions, snapshot);
  link_class_graphs(named.of(Domain::type), snapshot);
  for (const GraphView& view : named.of(Domain::directory)) {
    link_directory_graph(view, snapshot);
  }
  for (const GraphView& view : named.of(Domain::group)) {
    link_group_graph(view, snapshot);
  }
  snapshot.evidence.graphs_whole = snapshot.evidence.graphs_whole && !named.any_lost;
  if (snapshot.listing(Domain::type) == Listing::graphs && !is_hierarchy_whole(graphs)) {
    snapshot.set_listing(Domain::type, Listing::partial);
  }
}

} // namespace doxdiff

#include "diff/includes/include_diff.hpp"

#include "diff/graph/impact.hpp"
#include "diff/includes/dropped_includes.hpp"
#include "diff/includes/folder_diff.hpp"
#include "diff/includes/reach_diff.hpp"
#include "structure/cycles.hpp"
#include "support/paths.hpp"

#include <set>

namespace doxdiff {
namespace {

IncludeDiff with_cycles(IncludeDiff diff) {
  const Both<Cycles> proven{{diff.graphs.old_, Certainty::proven},
                            {diff.graphs.new_, Certainty::proven}};
  const Both<Cycles> possible{{diff.graphs.old_, Certainty::possible},
                              {diff.graphs.new_, Certainty::possible}};
  std::set<std::pair<Side, std::vector<NodeId>>> said;
  for (const Edge edge : diff.edges.confirmed()) {
    for (const Side side : both_sides) {
      const std::vector<NodeId> files = diff.graphs[side].find(edge) == nullptr
                                            ? std::vector<NodeId>()
                                            : proven[side].through(edge);
      const bool is_on_both = edge.from == edge.to
                                  ? diff.graphs[other(side)].find(edge) != nullptr
                                  : !files.empty() && !possible[other(side)].through(edge).empty();
      if (files.empty() || is_on_both || !said.emplace(side, files).second) {
        continue;
      }
      diff.cycles.push_back({only_on(side), diff.graphs.new_.names_of(files)});
      if (side == Side::new_) {
        diff.edges.at(edge).grounds.findings.add<RuleId::include_cycle_added>(
            edge.from == edge.to ? ClosedCycle::of_one_file : ClosedCycle::of_several_files);
      }
    }
  }
  return diff;
}

IncludeDiff with_private_includes(IncludeDiff diff, bool has_public_paths,
                                  const std::vector<Privacy>& privacy) {
  const std::vector<IncludeGraph::File>& files = diff.graphs.new_.files;
  for (const Edge edge : diff.edges.confirmed()) {
    const IncludeGraph::File& target = files[edge.to];
    // What the docs leave out of an include folder is installed all the same, as is a `detail/`.
    const bool is_installed =
        target.is_public || target.external ||
        (!has_public_paths && as_included(target.name) != target.name) ||
        (edge.to < privacy.size() && privacy[edge.to] != Privacy::outside_public_paths);
    const bool is_new = diff.graphs.old_.find(edge) == nullptr;
    if (is_new && files[edge.from].is_public && files[edge.from].is_header && !is_installed) {
      diff.edges.at(edge).grounds.findings.add<RuleId::private_include_added>();
    }
  }
  return diff;
}

} // namespace

IncludeDiff diff_includes(const Sets& sets, const Roster& files, EdgeDiff edges,
                          bool has_public_paths) {
  IncludeDiff diff{.graphs = include_graphs_of(sets, files, edges)};
  const MergedEdges compiled = compiled_edges(diff.graphs);
  diff.merged = named_graph(files, compiled);
  diff.edges = with_impact(std::move(edges), compiled, files);
  if (!diff.edges.confirmed().empty()) {
    ReachDiff reach = diff_reach(diff.graphs, files, std::move(diff.edges));
    diff.edges = with_dropped_includes(std::move(reach.edges), *sets.new_, files, reach.costs);
    diff.reach = std::move(reach.changes);
    diff = with_cycles(with_private_includes(std::move(diff), has_public_paths, files.privacy));
  }
  FolderDiff folders = diff_folders(diff.graphs, sets, files, std::move(diff.edges));
  diff.edges = std::move(folders.edges);
  diff.folders = std::move(folders.changes);
  diff.folder_graph = std::move(folders.graph);
  return diff;
}

} // namespace doxdiff

#include "diff/listings/include_paths.hpp"

#include "model/reachability.hpp"

namespace doxdiff {

bool is_ruled_out(const Snapshot& set, const IncludePath& path) {
  const RelationGraph& includes = set.graph(Relation::includes);
  std::vector<NodeId> open{path.from};
  std::unordered_set<NodeId> seen{path.from};
  while (!open.empty()) {
    const NodeId file = open.back();
    open.pop_back();
    if (set.files()[file].external) {
      continue;
    }
    const Bound* bound = includes.successor_bound(file);
    if (bound == nullptr || (path.to_is_external && !bound->covers_external)) {
      return false;
    }
    for (const auto& next : {includes.successors(file), bound->undecided}) {
      std::ranges::copy_if(next, std::back_inserter(open),
                           [&](NodeId found) { return seen.insert(found).second; });
    }
  }
  return !seen.contains(path.to);
}

std::vector<bool> ruled_out_when_compiled(const Snapshot& set,
                                          const std::vector<IncludePath>& paths) {
  // Three more nodes stand for any file, for any system header, and for a file that the set lacks.
  const NodeId any_file = set.files().size();
  const NodeId any_external = any_file + 1;
  const NodeId lacking = any_file + 2;
  const RelationGraph& includes = set.graph(Relation::includes);
  std::vector<Edge> edges;
  for (NodeId file = 0; file < set.files().size() && !paths.empty(); ++file) {
    const Bound* bound = includes.successor_bound(file);
    if (set.files()[file].external) {
      continue;
    }
    if (bound == nullptr || !bound->covers_external) {
      edges.push_back({file, bound == nullptr ? any_file : any_external});
    }
    for (const auto& targets :
         {includes.successors(file), bound == nullptr ? std::vector<NodeId>() : bound->undecided}) {
      for (const NodeId target : targets) {
        if (set.compiles({file, target})) {
          edges.push_back({file, target});
        }
      }
    }
  }
  const Reachability graph(lacking + 1, edges);
  const std::vector<std::uint64_t> is_open = graph.reach(std::array{any_file, any_external});
  std::vector<bool> answers;
  std::vector<std::uint64_t> reached;
  for (std::size_t i = 0; i < paths.size(); ++i) {
    const std::size_t bit = i % Reachability::batch_size;
    if (bit == 0) {
      std::vector<NodeId> targets;
      for (const IncludePath& path :
           std::span(paths).subspan(i, std::min(Reachability::batch_size, paths.size() - i))) {
        targets.push_back(std::min(path.to, lacking));
      }
      reached = graph.reach(targets);
    }
    const IncludePath& path = paths[i];
    answers.push_back((is_open[path.from] & (path.to_is_external ? 3U : 1U)) == 0 &&
                      ((reached[path.from] >> bit) & 1U) == 0);
  }
  return answers;
}

} // namespace doxdiff

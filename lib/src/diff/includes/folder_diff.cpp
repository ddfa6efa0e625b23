#include "diff/includes/folder_diff.hpp"

#include "structure/cycles.hpp"
#include "structure/folders.hpp"

#include <set>

namespace doxdiff {
namespace {

/// Any file of which only the name's ending is known may lie in any folder.
bool shows_whole_folders(const Snapshot& set) {
  return set.summary.complete && all_of(set.files(), [](const Node& file) {
           return file.external || file.form == NameForm::full;
         });
}

class FolderDiffer {
public:
  FolderDiffer(const Both<IncludeGraph>& graphs, const Sets& sets, const Roster& files,
               EdgeDiff edges)
      : m_graphs(graphs), m_sets(sets), m_files(files), m_result{std::move(edges)} {
    m_ids.new_ = transformed(graphs.new_.files, [&](const IncludeGraph::File& file) {
      return file.external || !file.exists ? no_node : m_names.intern({folder_of(file.name)});
    });
    const NodeId new_count = m_names.size();
    for (NodeId id = 0; id < graphs.old_.files.size(); ++id) {
      const IncludeGraph::File& file = graphs.old_.files[id];
      const NodeId folder =
          file.external || !file.exists ? no_node : m_names.intern({folder_of(file.name)});
      // A folder that was renamed keeps its dependencies.
      const bool is_renamed = folder >= new_count && m_ids.new_[id] != no_node;
      m_ids.old_.push_back(is_renamed ? m_ids.new_[id] : folder);
    }
    for (const Side side : both_sides) {
      m_folders[side] = folder_graph_of(graphs[side], m_names, m_ids[side]);
      find_undecided(side);
    }
  }

  FolderDiff diff() {
    const Both<Cycles> proven{{m_folders.old_.graph, Certainty::proven},
                              {m_folders.new_.graph, Certainty::proven}};
    const Both<Cycles> possible{{m_folders.old_.graph, Certainty::possible},
                                {m_folders.new_.graph, Certainty::possible}};
    m_result.graph.nodes =
        transformed(m_names, [](const Node& folder) { return MergedGraph::Node{folder.name}; });
    for (const Side side : {Side::new_, Side::old_}) {
      for (const IncludeGraph::Include& dependency : m_folders[side].graph.includes) {
        const Edge edge = dependency.edge;
        const bool is_shared = m_folders[other(side)].includes.contains(edge);
        const bool is_change =
            dependency.is_proven && !is_shared && is_known_to_lack(other(side), edge);
        if (is_change) {
          const bool is_new_knot = possible[other(side)].through(edge).empty();
          add_change(side, edge, is_new_knot ? proven[side].through(edge) : std::vector<NodeId>());
        }
        if (is_change || (is_shared && side == Side::new_)) {
          m_result.graph.edges.push_back(
              {edge.from, edge.to, is_shared || side == Side::old_, side == Side::new_});
        }
      }
    }
    std::ranges::sort(m_result.changes, {}, [](const FolderChange& change) {
      return std::tuple(change.cycle.empty(), change.change, std::string_view(change.from),
                        std::string_view(change.to));
    });
    return std::move(m_result);
  }

private:
  void find_undecided(Side side) {
    const RelationGraph& includes = m_sets[side]->graph(Relation::includes);
    for (NodeId file = 0; file < m_sets[side]->files().size(); ++file) {
      const NodeId folder = m_ids[side][m_files.match_of[side][file]];
      const Bound* bound = includes.successor_bound(file);
      if (bound == nullptr) {
        m_undecided[side].insert({folder, no_node});
        continue;
      }
      for (const NodeId target : bound->undecided) {
        m_undecided[side].insert({folder, m_ids[side][m_files.match_of[side][target]]});
      }
    }
  }

  bool is_known_to_lack(Side side, Edge dependency) const {
    return !m_undecided[side].contains(dependency) &&
           !m_undecided[side].contains({dependency.from, no_node});
  }

  void add_change(Side side, Edge dependency, const std::vector<NodeId>& cycle) {
    FolderChange change{only_on(side),
                        m_names[dependency.from].name,
                        m_names[dependency.to].name,
                        {},
                        m_folders[side].graph.names_of(cycle)};
    const std::vector<Edge>& includes = m_folders[side].includes.at(dependency);
    for (const Edge include : includes) {
      const Difference* edited = m_result.edges.find(include);
      if (edited != nullptr) {
        change.causes.push_back(edited->id);
      }
      for (const NodeId end : {include.from, include.to}) {
        const std::string* move = lookup(m_files.causes, end);
        if (edited == nullptr && move != nullptr && !has(change.causes, *move)) {
          change.causes.push_back(*move);
        }
      }
    }
    if (side == Side::new_ && !cycle.empty() && m_cycles.insert(cycle).second) {
      FolderCycle closed{change.cycle};
      closed.folders.push_back(change.cycle.front());
      carrier_among(includes).grounds.findings.add<RuleId::folder_cycle_added>(std::move(closed));
    }
    m_result.changes.push_back(std::move(change));
  }

  /// One that was edited, or else one that a move has brought here.
  Difference& carrier_among(const std::vector<Edge>& includes) {
    EdgeDiff& edges = m_result.edges;
    for (const Edge include : includes) {
      if (edges.find(include) != nullptr && edges.at(include).is_confirmed()) {
        return edges.at(include);
      }
    }
    edges.places.try_emplace(includes.front(), edges.differences.size());
    return edges.differences.emplace_back(
        include_difference(m_graphs.new_, includes.front(), ChangeType::changed));
  }

  const Both<IncludeGraph>& m_graphs;
  const Sets& m_sets;
  const Roster& m_files;
  FolderDiff m_result;
  NodeTable m_names;
  /// The folder of each match.
  Both<std::vector<NodeId>> m_ids;
  Both<FolderGraph> m_folders;
  /// The dependencies that a side may have unseen; to `no_node` for any.
  Both<std::set<Edge>> m_undecided;
  std::set<std::vector<NodeId>> m_cycles;
};

} // namespace

FolderDiff diff_folders(const Both<IncludeGraph>& graphs, const Sets& sets, const Roster& files,
                        EdgeDiff edges) {
  const bool has_changes = !edges.places.empty() || !files.causes.empty();
  if (!has_changes || !shows_whole_folders(*sets.old_) || !shows_whole_folders(*sets.new_)) {
    return {std::move(edges)};
  }
  return FolderDiffer(graphs, sets, files, std::move(edges)).diff();
}

} // namespace doxdiff

#include "policy/filter.hpp"

#include "support/paths.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {
namespace {

bool is_name_glob(std::string_view pattern) {
  return contains(pattern, "::");
}

/// It matches what is inside the name too. A leading "::" names something in no scope.
bool covers_name(std::string_view pattern, std::string_view name) {
  consume_prefix(pattern, "::");
  return name_matches(pattern, name) || name_matches(std::string(pattern) + "::*", name);
}

class Filter {
public:
  explicit Filter(const Config& config) : m_config(config) {}

  /// What has no known file cannot be proven to lie outside an included path, and so stays.
  bool keeps(std::string_view file, std::string_view name) const {
    const auto matches = [&](const std::string& pattern) {
      return is_name_glob(pattern) ? covers_name(pattern, name)
                                   : !file.empty() && path_matches(pattern, file);
    };
    const auto may_match = [&](const std::string& pattern) {
      return matches(pattern) || (file.empty() && !is_name_glob(pattern));
    };
    return (m_config.include.empty() || any_of(m_config.include, may_match)) &&
           !any_of(m_config.exclude, matches);
  }

  bool keeps_file(std::string_view file) const { return keeps(file, ""); }
  bool keeps_name(std::string_view name) const {
    return keeps("", name) && !m_dropped.contains(name);
  }

  /// A rename stays when either of its names does.
  bool keeps(const Difference& change) const {
    if (!change.path.empty()) {
      return keeps_file(change.path.front());
    }
    if (change.relation) {
      return change.relation == Relation::includes || change.relation == Relation::directory
                 ? keeps_file(change.from)
                 : keeps_name(change.from);
    }
    const bool is_file = change.name == change.file;
    const auto keeps_in = [&](const std::string& file) { return keeps(file, change.name); };
    return keeps_in(change.file) || any_of(change.other_files, keeps_in) ||
           (!change.old_name.empty() &&
            keeps(is_file ? change.old_name : change.file, change.old_name));
  }

  /// Edges between symbols name no file, so that they follow the symbol that they start from.
  void learn(const std::vector<Difference>& changes) {
    for (const Difference& change : changes) {
      if (!change.relation && !keeps(change)) {
        m_dropped.insert(change.name);
      }
    }
  }

private:
  const Config& m_config;
  StringSet m_dropped;
};

/// A node that is left out stays as the target of an edge from one that is not.
template <typename Test>
void filter_graph(MergedGraph& graph, const Test& keeps) {
  auto wanted = transformed(graph.nodes, [&](const MergedGraph::Node& node) {
    return !node.external && keeps(node.name);
  });
  std::erase_if(graph.edges, [&](const MergedGraph::Edge& edge) { return !wanted[edge.from]; });
  for (const MergedGraph::Edge& edge : graph.edges) {
    wanted[edge.to] = true;
  }
  std::vector<MergedGraph::Node> nodes;
  std::vector<std::uint32_t> places;
  for (std::size_t i = 0; i < graph.nodes.size(); ++i) {
    places.push_back(static_cast<std::uint32_t>(nodes.size()));
    if (wanted[i]) {
      nodes.push_back(std::move(graph.nodes[i]));
    }
  }
  graph.nodes = std::move(nodes);
  for (MergedGraph::Edge& edge : graph.edges) {
    edge.from = places[edge.from];
    edge.to = places[edge.to];
  }
}

} // namespace

bool matches_a_file(const Comparison& changes, const std::string& pattern) {
  return any_of(changes.include_graph.nodes, [&](const MergedGraph::Node& file) {
    return !file.external && path_matches(pattern, file.name);
  });
}

bool matches_anything(const Comparison& changes, const Sets& sets, const std::string& pattern) {
  if (!is_name_glob(pattern)) {
    return matches_a_file(changes, pattern) || any_of(both_sides, [&](Side side) {
             const auto matches = [&](const auto& file) {
               return path_matches(pattern, file.path);
             };
             return any_of(sets[side]->account.passed_over, matches) ||
                    any_of(sets[side]->site.pages, matches);
           });
  }
  return any_of(changes.differences,
                [&](const Difference& change) { return covers_name(pattern, change.name); }) ||
         any_of(both_sides, [&](Side side) {
           return any_of(sets[side]->nodes(Domain::type),
                         [&](const Node& type) { return covers_name(pattern, type.name); }) ||
                  any_of(sets[side]->symbols, [&](const Symbol& symbol) {
                    return covers_name(pattern, symbol.qualified_name());
                  });
         });
}

bool keeps_file(const Config& config, std::string_view file) {
  return Filter(config).keeps_file(file);
}

Comparison filtered(Comparison changes, const Config& config) {
  if (config.include.empty() && config.exclude.empty()) {
    return changes;
  }
  Filter filter(config);
  filter.learn(changes.differences);
  std::erase_if(changes.differences,
                [&](const Difference& change) { return !filter.keeps(change); });
  StringSet ids;
  for (const Difference& change : changes.differences) {
    ids.insert(change.id);
  }
  for (Difference& change : changes.differences) {
    if (!ids.contains(change.cause)) {
      change.cause.clear();
    }
  }

  for (LayoutChange& graph : changes.layout.graphs) {
    if (std::erase_if(graph.causes, [&](const std::string& id) { return !ids.contains(id); }) > 0) {
      graph.other_causes.push_back(LayoutCause::excluded);
    }
  }
  const auto keeps_file = [&](const std::string& file) { return filter.keeps_file(file); };
  std::erase_if(changes.layout.graphs, [&](const LayoutChange& graph) {
    const bool of_file = graph.type == GraphKind::includes ||
                         graph.type == GraphKind::included_by || graph.type == GraphKind::directory;
    return of_file ? !keeps_file(graph.graph) : !filter.keeps_name(graph.graph);
  });
  std::erase_if(changes.compared_files, [&](const std::string& file) {
    return !keeps_file(file) && !any_of(config.include, is_name_glob);
  });
  std::erase_if(changes.compared_classes, [&](const std::string& name) {
    return changes.compared_files.empty() || !filter.keeps_name(name);
  });
  std::erase_if(changes.unread_changes, [&](const PassedOver& file) {
    return any_of(config.exclude,
                  [&](const std::string& pattern) { return path_matches(pattern, file.path); }) ||
           (!keeps_file(file.path) && !any_of(config.include, is_name_glob));
  });
  std::erase_if(changes.reach, [&](const ReachChange& reach) { return !keeps_file(reach.header); });
  const auto is_dropped = [&](const std::string& id) { return !ids.contains(id); };
  for (ReachChange& reach : changes.reach) {
    std::erase_if(reach.causes, is_dropped);
  }
  for (FolderChange& folder : changes.folders) {
    std::erase_if(folder.causes, is_dropped);
  }
  std::erase_if(changes.folders, [](const FolderChange& folder) { return folder.causes.empty(); });
  const auto keeps_place = [&](const auto& item, std::string_view address) {
    const auto names_page = [&](const std::string& pattern) {
      return !is_name_glob(pattern) && path_matches(pattern, split_address(address).first);
    };
    return !any_of(config.exclude, names_page) && filter.keeps(item.file, item.subject);
  };
  std::erase_if(changes.site.addresses,
                [&](const LostAddress& lost) { return !keeps_place(lost, lost.old_address); });
  std::erase_if(changes.site.broken_links,
                [&](const BrokenLink& link) { return !keeps_place(link, link.page); });
  if (changes.coverage && !any_of(config.include, is_name_glob)) {
    std::erase_if(*changes.coverage, [&](const auto& file) { return !keeps_file(file.first); });
  }
  std::erase_if(changes.outlined_files, std::not_fn(keeps_file));
  std::erase_if(changes.cycles,
                [&](const CycleChange& cycle) { return !any_of(cycle.files, keeps_file); });
  filter_graph(changes.include_graph, keeps_file);
  filter_graph(changes.inheritance_graph,
               [&](const std::string& name) { return filter.keeps_name(name); });
  return changes;
}

} // namespace doxdiff

#include "policy/breaches.hpp"

#include "policy/file_globs.hpp"
#include "structure/chains.hpp"
#include "structure/costs.hpp"
#include "structure/possible_reach.hpp"

namespace doxdiff {
namespace {

struct Layer {
  std::string_view glob;
  std::size_t tier = 0;
  std::vector<NodeId> files;
};

/// The largest first, so that one which lies inside it can take its own files from it.
std::vector<Layer> layers_of(const Config& config, const IncludeGraph& graph) {
  std::vector<Layer> layers;
  for (std::size_t tier = 0; tier < config.layers.size(); ++tier) {
    for (const std::string& glob : config.layers[tier]) {
      layers.push_back({glob, tier, indices_where<NodeId>(graph.files.size(), [&](NodeId file) {
                          return !graph.files[file].external && names_file(glob, graph.files[file]);
                        })});
    }
  }
  std::ranges::stable_sort(layers, std::greater(),
                           [](const Layer& layer) { return layer.files.size(); });
  return layers;
}

class ChainFinder {
public:
  ChainFinder(const IncludeGraph& graph, Certainty certainty)
      : m_graph(graph), m_forward(graph, certainty),
        m_backward(graph, certainty, Chains::Direction::to_includers) {}

  std::vector<Breach> of_layers(const std::vector<Layer>& layers) const {
    std::vector<const Layer*> layer_of(m_graph.files.size());
    for (const Layer& layer : layers) {
      for (const NodeId file : layer.files) {
        layer_of[file] = &layer;
      }
    }
    std::vector<Breach> breaches;
    for (const Layer& layer : layers) {
      const auto is_source = [&](NodeId file) { return layer_of[file] == &layer; };
      const auto is_target = [&](NodeId file) {
        return layer_of[file] != nullptr && !is_source(file) && layer_of[file]->tier <= layer.tier;
      };
      const auto has_no_layer = [&](NodeId file) { return layer_of[file] == nullptr; };
      for (Chain& chain : chains_between(is_source, is_target, has_no_layer)) {
        const Layer& target = *layer_of[chain.files.back()];
        BannedChain banned{.layers = {std::string(layer.glob), std::string(target.glob)},
                           .are_independent = target.tier == layer.tier,
                           .files = shown(chain.files)};
        breaches.push_back(
            {finding_of<RuleId::layer_violated>(std::move(banned)), 0, std::move(chain.files)});
      }
    }
    return breaches;
  }

  std::vector<Breach> of_ban(const ForbiddenInclude& ban, std::size_t entry) const {
    const std::vector<bool> is_from = files_named(m_graph, ban.from);
    const std::vector<bool> is_to = files_named(m_graph, ban.to);
    const std::vector<bool> is_excepted = files_named(m_graph, ban.except);
    const auto is_source = [&](NodeId file) { return is_from[file] && !is_excepted[file]; };
    const auto is_target = [&](NodeId file) {
      return is_to[file] && (!is_excepted[file] || is_from[file]);
    };
    const auto lies_between = [&](NodeId file) {
      return ban.indirect && !is_source(file) && !is_target(file);
    };
    std::vector<Breach> breaches;
    std::unordered_set<NodeId> offenders;
    const auto add = [&](std::vector<NodeId> path, bool is_inherited) {
      offenders.insert(path.front());
      Finding finding =
          finding_of<RuleId::forbidden_include>({.reason = ban.reason, .files = shown(path)});
      breaches.push_back({std::move(finding), entry, std::move(path), is_inherited});
    };
    for (Chain& chain : chains_between(is_source, is_target, lies_between)) {
      add(std::move(chain.files), false);
    }
    if (ban.indirect) {
      const auto is_heir = [&](NodeId file) {
        return is_source(file) && !offenders.contains(file);
      };
      for (Chain& chain :
           m_backward.find({files_where(is_target), is_heir, std::not_fn(is_target)})) {
        add({chain.files.rbegin(), chain.files.rend()}, true);
      }
    }
    return breaches;
  }

private:
  std::vector<NodeId> files_where(const Chains::Test& test) const {
    return indices_where<NodeId>(m_graph.files.size(), test);
  }

  /// For each source and each target that it reaches.
  std::vector<Chain> chains_between(const Chains::Test& is_source, const Chains::Test& is_target,
                                    const Chains::Test& may_pass) const {
    // Searching only what leads to a target keeps a clean graph's cost linear.
    const std::vector<bool> leads_there = m_backward.spread(files_where(is_target), may_pass);
    const auto is_on_the_way = [&](NodeId file) { return leads_there[file] && may_pass(file); };
    std::vector<Chain> chains;
    for (const NodeId source :
         files_where([&](NodeId file) { return leads_there[file] && is_source(file); })) {
      append(chains, m_forward.find({{&source, 1}, is_target, is_on_the_way}));
    }
    return chains;
  }

  std::vector<std::string> shown(const std::vector<NodeId>& path) const {
    std::vector<std::string> names = m_graph.names_of(path);
    if (m_graph.files[path.back()].external) {
      names.back() = "<" + names.back() + ">";
    }
    return names.size() > 2 ? names : std::vector<std::string>();
  }

  const IncludeGraph& m_graph;
  Chains m_forward;
  Chains m_backward;
};

} // namespace

bool has_include_rules(const Config& config) {
  return !config.layers.empty() || !config.forbidden.empty() || !config.budgets.empty();
}

std::vector<Breach> find_banned_chains(const IncludeGraph& graph, Certainty certainty,
                                       const Config& config) {
  const ChainFinder finder(graph, certainty);
  std::vector<Breach> breaches = finder.of_layers(layers_of(config, graph));
  for (std::size_t entry = 0; entry < config.forbidden.size(); ++entry) {
    append(breaches, finder.of_ban(config.forbidden[entry], entry));
  }
  return breaches;
}

std::vector<Breach> find_overruns(const IncludeGraph& graph, Certainty certainty,
                                  const Config& config) {
  if (config.budgets.empty()) {
    return {};
  }
  const std::vector<Cost> costs = WeighedGraph(graph, certainty).costs();
  const PossibleReach reach(graph, certainty);
  std::vector<Breach> breaches;
  for (std::size_t entry = 0; entry < config.budgets.size(); ++entry) {
    const IncludeBudget& budget = config.budgets[entry];
    const std::vector<bool> is_named = files_named(graph, budget.header);
    for (NodeId file = 0; file < graph.files.size(); ++file) {
      const auto weigh = [&](bool is_of_lines, std::optional<std::size_t> most,
                             std::optional<std::size_t> amount) {
        if (is_named[file] && graph.files[file].is_header && most && amount && *amount > *most) {
          breaches.push_back({finding_of<RuleId::budget_exceeded>(
                                  {is_of_lines, *most, *amount, {}, budget.reason}),
                              entry,
                              {file}});
        }
      };
      if (is_named[file] && budget.headers && reach.upper_bound(file) > *budget.headers) {
        weigh(false, budget.headers, reach.count(file));
      }
      weigh(true, budget.lines, costs[file].lines);
    }
  }
  return breaches;
}

Difference difference_for(const Breach& breach, const IncludeGraph& graph) {
  const IncludeGraph::File& first = graph.files[breach.path.front()];
  Difference difference =
      breach.finding.rule == RuleId::budget_exceeded
          ? identified({.kind = SubjectKind::header,
                        .name = first.name,
                        .is_public = first.is_public,
                        .file = first.name},
                       breach.finding.get<Overrun>().is_of_lines ? "lines" : "headers")
          : include_difference(graph, {breach.path.front(), breach.path.back()}, ChangeType::added);
  difference.grounds.findings = {breach.finding};
  difference.path = graph.names_of(breach.path);
  return difference;
}

} // namespace doxdiff

#include <doxdiff/check.hpp>

#include "policy/acceptance.hpp"
#include "policy/breaches.hpp"
#include "policy/dead_rules.hpp"
#include "policy/filter.hpp"
#include "publish/finding_wording.hpp"
#include "structure/cycles.hpp"
#include "structure/folders.hpp"
#include "structure/savings.hpp"
#include "structure/set_graph.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {
namespace {

Measure measure_of(const Cost& cost) {
  return cost.lines ? Measure::lines : Measure::headers;
}

int line_of(const IncludeGraph& graph, Edge edge) {
  const WrittenInclude* written = graph.find(edge)->written;
  return written == nullptr ? 0 : written->line;
}

class Checker {
public:
  Checker(const IncludeGraph& graph, const Config& config)
      : m_graph(graph), m_config(config), m_chains(graph, Certainty::proven),
        m_weighed(graph, Certainty::proven) {}

  std::vector<Violation> find() {
    for (const Breach& breach : find_banned_chains(m_graph, Certainty::proven, m_config)) {
      Difference difference = difference_for(breach, m_graph);
      // The chain is shown beside the words.
      std::get<BannedChain>(difference.grounds.findings.front().operands).files.clear();
      add(difference, breach.path, breach.is_inherited);
    }
    for (const Breach& breach : find_overruns(m_graph, Certainty::proven, m_config)) {
      add(difference_for(breach, m_graph), chain_to_best_cut(breach), false);
    }
    if (is_gated(RuleId::include_cycle_added)) {
      for (std::vector<NodeId> cycle : Cycles(m_graph, Certainty::proven).all()) {
        cycle.push_back(cycle.front());
        add_cycle(finding_of<RuleId::include_cycle_added>(ClosedCycle::of_several_files), cycle);
      }
    }
    if (is_gated(RuleId::folder_cycle_added)) {
      const FolderGraph folders = folder_graph_of(m_graph);
      for (std::vector<NodeId> cycle : Cycles(folders.graph, Certainty::proven).all()) {
        cycle.push_back(cycle.front());
        const Edge include = folders.includes.at({cycle[0], cycle[1]}).front();
        add_cycle(finding_of<RuleId::folder_cycle_added>({folders.graph.names_of(cycle)}),
                  {include.from, include.to});
      }
    }
    return std::move(m_violations);
  }

  bool is_gated(RuleId rule) const { return has(m_config.fail_on, rule_of(rule).id); }

private:
  /// It ends with the include whose loss would save most.
  std::vector<NodeId> chain_to_best_cut(const Breach& breach) const {
    const NodeId header = breach.path.front();
    const Measure measure =
        breach.finding.get<Overrun>().is_of_lines ? Measure::lines : Measure::headers;
    const std::vector<Saving> savings = savings_for(m_weighed, header, measure);
    if (savings.empty()) {
      return {header};
    }
    const Edge cut = savings.front().include;
    const std::optional<Chain> chain =
        cut.from == header
            ? Chain{{header}}
            : m_chains.shortest({&header, 1}, [&](NodeId file) { return file == cut.from; });
    std::vector<NodeId> path = chain ? chain->files : std::vector{header};
    if (chain) {
      path.push_back(cut.to);
    }
    return path;
  }

  void add_cycle(Finding finding, const std::vector<NodeId>& path) {
    Difference difference = include_difference(m_graph, {path[0], path[1]}, ChangeType::added);
    difference = identified(std::move(difference), rule_of(finding.rule).id);
    difference.grounds.findings = {std::move(finding)};
    add(difference, path, false);
  }

  void add(const Difference& difference, const std::vector<NodeId>& path, bool is_inherited) {
    if (!keeps_file(m_config, difference.file)) {
      return;
    }
    std::vector<std::string> conditions;
    for (std::size_t i = 1; i < path.size(); ++i) {
      const WrittenInclude* written = m_graph.find({path[i - 1], path[i]})->written;
      if (written != nullptr && !written->condition.empty() &&
          !has(conditions, written->condition)) {
        conditions.push_back(written->condition);
      }
    }
    const Finding& finding = difference.grounds.findings.front();
    const Acceptance* acceptance = acceptance_of(difference, m_config);
    // A comparison tells of a chain on one of its includes, and that is what was accepted there.
    for (std::size_t i = 1; i < path.size() && acceptance == nullptr && difference.relation &&
                            !m_config.accepted.empty();
         ++i) {
      Difference step = include_difference(m_graph, {path[i - 1], path[i]}, ChangeType::added);
      step.grounds.findings = difference.grounds.findings;
      acceptance = acceptance_of(step, m_config);
    }
    m_violations.push_back(
        {.id = difference.id,
         .rule = std::string(rule_of(finding.rule).id),
         .path = m_graph.names_of(path),
         .external = m_graph.files[path.back()].external,
         .file = difference.file,
         .line = path.size() > 1 ? line_of(m_graph, {path[0], path[1]}) : 0,
         .detail = clause_for(finding, Markup::plain),
         .condition = join(conditions, ", "),
         .is_inherited = is_inherited,
         .accepted = acceptance == nullptr ? std::nullopt : std::optional(acceptance->reason)});
  }

  const IncludeGraph& m_graph;
  const Config& m_config;
  Chains m_chains;
  WeighedGraph m_weighed;
  std::vector<Violation> m_violations;
};

void require_includes(const Snapshot& set, const std::string& purpose) {
  if (!set.covers(Relation::includes)) {
    throw Error(set.summary.label + ": shows no includes, so that there is nothing to " + purpose);
  }
}

/// A set that does not prove all its includes may violate more than can be shown.
Diagnostics limits_of_check(const Snapshot& set) {
  const auto open = indices_where<NodeId>(set.files().size(), [&](NodeId file) {
    const Bound* bound = set.graph(Relation::includes).successor_bound(file);
    return !set.files()[file].external && file_role(set.files()[file].name) != FileRole::prose &&
           (bound == nullptr || !bound->undecided.empty());
  });
  if (open.empty()) {
    return {};
  }
  return {make_note("includes-unknown", set.summary.label,
                    "not all that " + count_of(open.size(), "file") +
                        " may include is known, and only proven includes were checked")};
}

} // namespace

CheckResult check(const DocSet& set, const Config& config) {
  const Snapshot& snapshot = set.snapshot();
  const IncludeGraph graph = include_graph_of(snapshot, config.public_paths);
  Checker checker(graph, config);
  CheckResult result{
      .set = set.summary(), .violations = checker.find(), .diagnostics = set.diagnostics()};
  result.files = count_if(graph.files, [&](const IncludeGraph::File& file) {
    return !file.external && file_role(file.name) != FileRole::prose &&
           keeps_file(config, file.name);
  });
  result.rules = (config.layers.empty() ? 0 : 1) + config.forbidden.size() + config.budgets.size() +
                 count_if(std::array{RuleId::include_cycle_added, RuleId::folder_cycle_added},
                          [&](RuleId rule) { return checker.is_gated(rule); });
  if (result.rules > 0) {
    require_includes(snapshot, "check");
    append(result.diagnostics, limits_of_check(snapshot));
  }
  const auto unread = std::ranges::find_if(snapshot.written_includes, [](const auto& include) {
    return !include.second.passed_over_path.empty();
  });
  if (unread != snapshot.written_includes.end() &&
      any_of(config.forbidden, std::mem_fn(&ForbiddenInclude::indirect))) {
    result.diagnostics.push_back(
        make_note("includes-unknown", set.summary().label,
                  "no chain is followed through files that were passed over, such as " +
                      unread->second.passed_over_path));
  }
  append(result.diagnostics, find_dead_rules(config, {{&snapshot, &graph}}));
  return result;
}

CostResult include_costs(const DocSet& set, const CostOptions& options) {
  require_includes(set.snapshot(), "weigh");
  const IncludeGraph graph = include_graph_of(set.snapshot(), options.public_paths);
  std::vector<NodeId> headers =
      options.subject.empty()
          ? indices_where<NodeId>(graph.files.size(),
                                  [&](NodeId file) { return graph.files[file].is_public; })
          : find_file_or_folder(set.snapshot(), options.subject);
  if (headers.empty()) {
    throw Error(set.summary().label + ": has no public header");
  }
  const WeighedGraph weighed(graph, Certainty::proven);
  const std::vector<Cost> costs = weighed.costs();
  std::ranges::sort(headers, {}, [&](NodeId file) {
    return std::tuple(SIZE_MAX - costs[file].lines.value_or(0), SIZE_MAX - costs[file].headers,
                      std::string_view(graph.files[file].name));
  });
  CostResult result{set.summary(), headers.size(),
                    std::vector<HeaderCost>(std::min(headers.size(), options.most_headers))};
  parallel_for(result.headers.size(), options.jobs, [&](std::size_t i) {
    const Cost& cost = costs[headers[i]];
    std::vector<Saving> savings = savings_for(weighed, headers[i], measure_of(cost));
    savings.resize(std::min(savings.size(), headers.size() == 1 ? options.most_cuts : 1));
    const auto cut_for = [&](const Saving& saving) {
      const IncludeGraph::File& to = graph.files[saving.include.to];
      return IncludeCut{.from = graph.files[saving.include.from].name,
                        .to = to.name,
                        .external = to.external,
                        .line = line_of(graph, saving.include),
                        .headers = saving.headers,
                        .lines = cost.lines ? std::optional(saving.lines) : std::nullopt};
    };
    result.headers[i] = {graph.files[headers[i]].name, cost.headers, cost.lines, cost.is_at_least,
                         transformed(savings, cut_for)};
  });
  return result;
}

} // namespace doxdiff

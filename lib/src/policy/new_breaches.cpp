#include "policy/new_breaches.hpp"

#include "policy/acceptance.hpp"
#include "policy/breaches.hpp"
#include "policy/filter.hpp"
#include "structure/chains.hpp"
#include "structure/costs.hpp"
#include "structure/possible_reach.hpp"

#include <tuple>

namespace doxdiff {
namespace {

/// The rule, its entry, and the chain's ends; an inherited breach has no particular end.
using BreachKey = std::tuple<RuleId, std::size_t, NodeId, NodeId>;

BreachKey key_of(const Breach& breach) {
  return {breach.finding.rule, breach.entry, breach.path.front(),
          breach.is_inherited ? no_node : breach.path.back()};
}

/// Tells whether the old side had a breach already.
class KnownBreaches {
public:
  explicit KnownBreaches(const std::vector<Breach>& breaches) {
    for (const Breach& breach : breaches) {
      m_keys.insert({breach.finding.rule, breach.entry, breach.path.front(), breach.path.back()});
    }
  }

  bool has(const Breach& breach) const {
    const auto [rule, entry, source, target] = key_of(breach);
    if (!breach.is_inherited) {
      return m_keys.contains({rule, entry, source, target});
    }
    const auto next = m_keys.lower_bound({rule, entry, source, 0});
    return next != m_keys.end() && *next <= BreachKey(rule, entry, source, no_node);
  }

private:
  std::set<BreachKey> m_keys;
};

class BreachComparer {
public:
  BreachComparer(Comparison comparison, const Config& config)
      : m_result{std::move(comparison)}, m_config(config), m_graphs(m_result.comparison.includes),
        m_differences(m_result.comparison.differences),
        m_counts(m_result.comparison.violations.emplace()) {
    for (std::size_t place = 0; place < m_differences.size(); ++place) {
      const Difference& change = m_differences[place];
      if (change.relation == Relation::includes && change.change != ChangeType::removed) {
        m_edited[{change.from, change.to}] = place;
      } else if (change.change == ChangeType::renamed && change.name == change.file) {
        m_moves[change.name] = change.id;
      }
    }
  }

  RuledComparison compare() {
    compare_chains();
    compare_budgets();
    for (const auto& [place, reason] : m_accepted) {
      m_differences[place].accepted = reason;
    }
    return std::move(m_result);
  }

private:
  /// Those that start in a file which the configuration keeps.
  std::vector<Breach> kept(std::vector<Breach> breaches, Side side) const {
    return filtered(std::move(breaches), [&](const Breach& breach) {
      return keeps_file(m_config, m_graphs[side].files[breach.path.front()].name);
    });
  }

  const Acceptance* acceptance_for(const Breach& breach) {
    const Acceptance* entry = m_config.accepted.empty()
                                  ? nullptr
                                  : acceptance_of(difference_for(breach, m_graphs.new_), m_config);
    m_result.used.insert(entry);
    return entry;
  }

  void compare_chains() {
    const auto breaches_of = [&](Side side, Certainty certainty) {
      return kept(find_banned_chains(m_graphs[side], certainty, m_config), side);
    };
    const std::vector<Breach> before = breaches_of(Side::old_, Certainty::proven);
    const KnownBreaches known(before);
    const auto is_certain = [&](Side side) {
      return all_of(m_graphs[side].includes, std::mem_fn(&IncludeGraph::Include::is_proven));
    };
    const KnownBreaches possible =
        is_certain(Side::old_) ? known
                               : KnownBreaches(breaches_of(Side::old_, Certainty::possible));
    m_counts.in_old += before.size();
    std::vector<Breach> after = breaches_of(Side::new_, Certainty::proven);
    // What the new side cannot show has not been mended.
    const KnownBreaches left(is_certain(Side::new_) ? after
                                                    : breaches_of(Side::new_, Certainty::possible));
    m_counts.still_known +=
        count_if(before, [&](const Breach& breach) { return left.has(breach); });
    std::ranges::stable_sort(after, {}, [](const Breach& breach) { return breach.path.size(); });
    for (Breach& breach : after) {
      const Acceptance* acceptance = acceptance_for(breach);
      if (known.has(breach)) {
        continue;
      }
      if (!possible.has(breach)) {
        ++m_counts.added;
        const std::size_t carrier = carrier_of(breach.path);
        lay_on(carrier, std::move(breach), acceptance);
      } else if (const std::optional<std::size_t> doubtful = edit_on(breach.path, false)) {
        lay_on(*doubtful, std::move(breach), acceptance);
      }
    }
  }

  /// The first changed include of the chain that is confirmed, or that is not.
  std::optional<std::size_t> edit_on(std::span<const NodeId> path, bool is_confirmed) const {
    for (std::size_t i = 1; i < path.size(); ++i) {
      const std::size_t* place = lookup(m_edited, names_of({path[i - 1], path[i]}));
      if (place != nullptr && m_differences[*place].is_confirmed() == is_confirmed) {
        return *place;
      }
    }
    return std::nullopt;
  }

  std::pair<std::string, std::string> names_of(Edge edge) const {
    return {m_graphs.new_.files[edge.from].name, m_graphs.new_.files[edge.to].name};
  }

  /// With no edit on the chain, it is the include at the file that has moved.
  std::size_t carrier_of(const std::vector<NodeId>& path) {
    if (const std::optional<std::size_t> edited = edit_on(path, true)) {
      return *edited;
    }
    const std::vector<std::string> names = m_graphs.new_.names_of(path);
    const auto moved = std::ranges::find_if(
        names, [&](const std::string& name) { return m_moves.contains(name); });
    const auto step =
        moved == names.end() ? 0 : std::min<std::size_t>(moved - names.begin(), path.size() - 2);
    const Edge include{path[step], path[step + 1]};
    Difference carrier = include_difference(m_graphs.new_, include, ChangeType::changed);
    carrier.cause = moved == names.end() ? "" : m_moves.at(*moved);
    m_differences.push_back(std::move(carrier));
    return m_edited[names_of(include)] = m_differences.size() - 1;
  }

  /// A change is accepted when all its breaches are, and shows one that is not.
  void lay_on(std::size_t place, Breach breach, const Acceptance* acceptance) {
    Difference& change = m_differences[place];
    const bool is_first = change.path.empty();
    const bool ends_acceptance = acceptance == nullptr && m_accepted.erase(place) > 0;
    if (is_first && acceptance != nullptr) {
      m_accepted[place] = acceptance->reason;
    }
    if (is_first || ends_acceptance) {
      change.path = m_graphs.new_.names_of(breach.path);
    }
    Findings& findings = change.grounds.findings;
    const auto same = std::ranges::find(findings, breach.finding.rule, &Finding::rule);
    if (same == findings.end() || breach.finding.rule == RuleId::budget_exceeded) {
      findings.push_back(std::move(breach.finding));
    } else if (ends_acceptance) {
      *same = std::move(breach.finding);
    } else if (acceptance == nullptr) {
      ++std::get<BannedChain>(same->operands).others;
    }
  }

  void compare_budgets() {
    if (m_config.budgets.empty()) {
      return;
    }
    m_counts.in_old +=
        kept(find_overruns(m_graphs.old_, Certainty::proven, m_config), Side::old_).size();
    std::set<std::tuple<std::size_t, NodeId, bool>> exceeded;
    for (const Breach& breach : find_overruns(m_graphs.old_, Certainty::possible, m_config)) {
      exceeded.emplace(breach.entry, breach.path.front(),
                       breach.finding.get<Overrun>().is_of_lines);
    }
    const Both<std::vector<Cost>> costs{WeighedGraph(m_graphs.old_, Certainty::possible).costs(),
                                        WeighedGraph(m_graphs.new_, Certainty::possible).costs()};
    const Both<PossibleReach> reach{{m_graphs.old_, Certainty::possible},
                                    {m_graphs.new_, Certainty::possible}};
    const Chains chains(m_graphs.new_, Certainty::proven);
    std::map<std::pair<NodeId, bool>, std::size_t> carriers;
    for (Breach& breach :
         kept(find_overruns(m_graphs.new_, Certainty::proven, m_config), Side::new_)) {
      const NodeId header = breach.path.front();
      auto& overrun = std::get<Overrun>(breach.finding.operands);
      const auto amount_on = [&](Side side) {
        return overrun.is_of_lines ? costs[side][header].lines : reach[side].count(header);
      };
      const bool existed = m_graphs.old_.files[header].exists;
      overrun.former_amount = existed ? amount_on(Side::old_) : std::nullopt;
      const Acceptance* acceptance = acceptance_for(breach);
      const bool was_exceeded = exceeded.contains({breach.entry, header, overrun.is_of_lines});
      const bool is_unsettled = existed && !overrun.former_amount;
      if (is_unsettled || (was_exceeded && amount_on(Side::new_) <= overrun.former_amount)) {
        m_counts.still_known += was_exceeded ? 1 : 0;
        continue;
      }
      ++m_counts.added;
      const std::pair key(header, overrun.is_of_lines);
      if (carriers.try_emplace(key, m_differences.size()).second) {
        m_differences.push_back(difference_for(breach, m_graphs.new_));
        m_differences.back().grounds.findings.clear();
        m_differences.back().path.clear();
      }
      breach.path = chain_to_growth(header, chains);
      lay_on(carriers.at(key), std::move(breach), acceptance);
    }
  }

  /// From the header through the nearest new include; the header alone where only text has grown.
  std::vector<NodeId> chain_to_growth(NodeId header, const Chains& chains) const {
    const auto new_include_of = [&](NodeId file) {
      const auto& includes = m_graphs.new_.includes;
      for (auto one =
               std::ranges::lower_bound(includes, Edge{file, 0}, {}, &IncludeGraph::Include::edge);
           one != includes.end() && one->edge.from == file; ++one) {
        const std::size_t* place = lookup(m_edited, names_of(one->edge));
        if (place != nullptr &&
            (!m_differences[*place].impact || m_differences[*place].impact->affected > 0)) {
          return one->edge.to;
        }
      }
      return no_node;
    };
    const auto has_grown = [&](NodeId file) { return new_include_of(file) != no_node; };
    const std::optional<Chain> chain =
        has_grown(header) ? Chain{{header}} : chains.shortest({&header, 1}, has_grown);
    std::vector<NodeId> path = chain ? chain->files : std::vector{header};
    if (chain) {
      path.push_back(new_include_of(path.back()));
    }
    return path;
  }

  RuledComparison m_result;
  const Config& m_config;
  const Both<IncludeGraph>& m_graphs;
  std::vector<Difference>& m_differences;
  ViolationCounts& m_counts;
  /// The places of the includes that came or changed, by their ends.
  std::map<std::pair<std::string, std::string>, std::size_t> m_edited;
  /// The ids of the files' moves, by their new paths.
  StringMap<std::string> m_moves;
  /// The reasons, by the places of the changes.
  std::map<std::size_t, std::string> m_accepted;
};

} // namespace

RuledComparison with_new_breaches(Comparison comparison, const Config& config) {
  return has_include_rules(config) ? BreachComparer(std::move(comparison), config).compare()
                                   : RuledComparison{std::move(comparison)};
}

} // namespace doxdiff

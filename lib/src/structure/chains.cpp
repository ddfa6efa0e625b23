#include "structure/chains.hpp"

namespace doxdiff {
namespace {

/// A file is searched from under at most so many guards, as their number can grow by a power.
constexpr std::size_t most_guards = 16;

struct Arrival {
  NodeId file = no_node;
  /// The place of the arrival before it.
  std::size_t previous = SIZE_MAX;
  Guard guard;
};

Chain chain_to(const Arrival& last, const std::vector<Arrival>& arrivals) {
  Chain chain{{last.file}, last.guard};
  for (std::size_t at = last.previous; at != SIZE_MAX; at = arrivals[at].previous) {
    chain.files.push_back(arrivals[at].file);
  }
  std::ranges::reverse(chain.files);
  return chain;
}

bool anything(NodeId /*file*/) {
  return true;
}

} // namespace

Chains::Chains(const IncludeGraph& graph, Certainty certainty, Direction direction)
    : m_steps(graph.files.size()) {
  static const std::vector<Guard> always(1);
  for (const IncludeGraph::Include& include : graph.includes) {
    const Edge edge = include.edge;
    const Edge way = direction == Direction::to_included ? edge : Edge{edge.to, edge.from};
    if (counts_as(certainty, include)) {
      for (const Guard& guard : include.written == nullptr ? always : include.written->guards) {
        m_steps[way.from].push_back({way.to, &guard});
      }
    }
  }
}

std::vector<Chain> Chains::find(const Search& search) const {
  std::vector<Arrival> arrivals;
  std::unordered_map<NodeId, std::vector<std::size_t>> arrivals_at;
  const auto go_on_from = [&](Arrival arrival) {
    std::vector<std::size_t>& earlier = arrivals_at[arrival.file];
    const auto covers_it = [&](std::size_t at) { return arrivals[at].guard.covers(arrival.guard); };
    if (earlier.size() < most_guards && !any_of(earlier, covers_it)) {
      earlier.push_back(arrivals.size());
      arrivals.push_back(std::move(arrival));
    }
  };
  for (const NodeId start : search.starts) {
    go_on_from({.file = start, .guard = search.guard});
  }
  std::vector<Chain> chains;
  std::unordered_set<NodeId> found;
  for (std::size_t at = 0; at < arrivals.size() && chains.size() < search.most; ++at) {
    for (const Step& step : m_steps[arrivals[at].file]) {
      std::optional<Guard> guard = both_guards(arrivals[at].guard, *step.guard);
      if (!guard) {
        continue;
      }
      Arrival next{step.file, at, std::move(*guard)};
      if (chains.size() < search.most && search.is_goal(step.file) &&
          found.insert(step.file).second) {
        chains.push_back(chain_to(next, arrivals));
      }
      if (search.may_pass(step.file)) {
        go_on_from(std::move(next));
      }
    }
  }
  return chains;
}

std::optional<Chain> Chains::shortest(std::span<const NodeId> starts, const Test& is_goal) const {
  const std::vector<Chain> chains = find({starts, is_goal, anything, {}, 1});
  return chains.empty() ? std::nullopt : std::optional(chains.front());
}

std::vector<NodeId> Chains::cycle_through(NodeId first, NodeId second) const {
  std::vector<Chain> ways_there;
  for (const Step& step : m_steps[first]) {
    if (step.file == second) {
      ways_there.push_back({{first, second}, *step.guard});
    }
  }
  if (ways_there.empty()) {
    ways_there = find({{&first, 1}, [&](NodeId file) { return file == second; }, anything, {}, 1});
  }
  for (Chain& there : ways_there) {
    there.files.pop_back();
    if (first == second) {
      return there.files;
    }
    std::vector<Chain> back =
        find({{&second, 1}, [&](NodeId file) { return file == first; }, anything, there.guard, 1});
    if (!back.empty()) {
      back.front().files.pop_back();
      append(there.files, back.front().files);
      return there.files;
    }
  }
  return {};
}

std::vector<bool> Chains::spread(std::span<const NodeId> starts, const Test& may_pass) const {
  std::vector<bool> is_reached(m_steps.size());
  for (std::vector<NodeId> open(starts.begin(), starts.end()); !open.empty();) {
    const NodeId file = open.back();
    open.pop_back();
    for (const Step& step : m_steps[file]) {
      if (!is_reached[step.file] && may_pass(step.file)) {
        open.push_back(step.file);
      }
      is_reached[step.file] = true;
    }
  }
  return is_reached;
}

} // namespace doxdiff

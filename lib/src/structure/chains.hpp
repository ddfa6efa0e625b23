#pragma once

#include "model/include_graph.hpp"

namespace doxdiff {

/// Files of which each includes the next, under conditions that can all hold at once.
struct Chain {
  std::vector<NodeId> files;
  Guard guard;
};

/// Searches a graph for chains.
class Chains {
public:
  enum class Direction : std::uint8_t { to_included, to_includers };
  using Test = std::function<bool(NodeId)>;

  struct Search {
    std::span<const NodeId> starts;
    Test is_goal;
    Test may_pass;
    /// What holds already.
    Guard guard;
    std::size_t most = SIZE_MAX;
  };

  Chains(const IncludeGraph& graph, Certainty certainty,
         Direction direction = Direction::to_included);

  /// A shortest one to each goal, the nearest first, in the order of the search. It has at least
  /// one include, so that from a file to itself it is a cycle.
  std::vector<Chain> find(const Search& search) const;
  std::optional<Chain> shortest(std::span<const NodeId> starts, const Test& is_goal) const;
  /// A cycle through both files, from the first on, which is not repeated; empty for none.
  std::vector<NodeId> cycle_through(NodeId first, NodeId second) const;
  /// Which files lead to a start or follow from it, whatever the conditions.
  std::vector<bool> spread(std::span<const NodeId> starts, const Test& may_pass) const;

private:
  struct Step {
    NodeId file = no_node;
    const Guard* guard = nullptr;
  };

  std::vector<std::vector<Step>> m_steps;
};

} // namespace doxdiff

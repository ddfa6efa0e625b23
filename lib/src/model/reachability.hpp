#pragma once

#include "model/relation_graph.hpp"

#include <span>

namespace doxdiff {

/// Answers who reaches what, 64 targets at a time, over the graph with its cycles condensed.
class Reachability {
public:
  static constexpr std::size_t batch_size = 64;

  Reachability(std::size_t node_count, const std::vector<Edge>& edges);

  /// For each node, bit `i` says whether it is or reaches `targets[i]`.
  std::vector<std::uint64_t> reach(std::span<const NodeId> targets) const;
  /// For each node, bit `i` says whether `sources[i]` is it or reaches it.
  std::vector<std::uint64_t> reached_by(std::span<const NodeId> sources) const;
  /// For each node, whether it is or reaches one of any number of targets.
  std::vector<bool> reach_any(std::span<const NodeId> targets) const;
  /// For each node, its weight and those of all that it reaches, each once.
  std::vector<std::size_t> sum_reached(const std::vector<std::size_t>& node_weights) const;

  NodeId component_of(NodeId node) const { return m_component[node]; }
  bool share_cycle(NodeId a, NodeId b) const { return m_component[a] == m_component[b]; }

private:
  std::vector<std::uint64_t> marks_of(std::span<const NodeId> nodes) const;
  template <typename Value>
  std::vector<Value> by_node(const std::vector<Value>& by_component) const;

  std::vector<NodeId> m_component;
  NodeId m_component_count = 0;
  /// Between components, each of which comes after all that it reaches.
  std::vector<Edge> m_links;
};

} // namespace doxdiff

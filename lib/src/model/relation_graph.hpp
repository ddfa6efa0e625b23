#pragma once

#include "model/node_table.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace doxdiff {

enum class Presence : std::uint8_t { unknown, absent, present };

struct Edge {
  NodeId from = no_node;
  NodeId to = no_node;

  auto operator<=>(const Edge&) const = default;
};

/// A proof of absence: a node has no neighbour beyond its proven edges and `undecided`.
struct Bound {
  /// Sorted.
  std::vector<NodeId> undecided;
  /// False when the proof says nothing of neighbours outside the project, as in a map.
  bool covers_external = false;
};

/// The set's one graph for a relation: the proven edges, and what proves other edges absent.
class RelationGraph {
public:
  RelationGraph();
  ~RelationGraph();
  RelationGraph(RelationGraph&&) noexcept;
  RelationGraph& operator=(RelationGraph&&) noexcept;

  /// `spelling` is the name as the source wrote it, where that is known. Repeats are ignored.
  void add_edge(Edge edge, std::string spelling = {});
  void remove_edge(Edge edge);
  bool has_edge(Edge edge) const;
  std::string spelling(Edge edge) const;
  std::vector<NodeId> successors(NodeId node) const;
  std::vector<NodeId> predecessors(NodeId node) const;
  /// Sorted.
  std::vector<Edge> edges() const;
  /// Both ends included; empty when there is none. From a node to itself it is a cycle.
  std::vector<NodeId> shortest_path(NodeId from, NodeId to) const;

  void bound_successors(NodeId node, Bound bound);
  void bound_predecessors(NodeId node, Bound bound);
  /// Null when nothing limits them.
  const Bound* successor_bound(NodeId node) const;
  const Bound* predecessor_bound(NodeId node) const;

  /// What the edges and bounds say. An end that the table lacks is `no_node`.
  Presence presence_of(Edge edge, const NodeTable& nodes) const;

  /// Whether any source of the relation's edges was read.
  bool is_covered() const { return m_covered; }
  void set_covered() { m_covered = true; }

private:
  struct Storage;
  std::unique_ptr<Storage> m_storage;
  bool m_covered = false;
};

} // namespace doxdiff

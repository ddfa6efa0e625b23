#pragma once

#include "report/wording/row_wording.hpp"
#include "support/containers.hpp"

namespace doxdiff {

enum class PartState : std::uint8_t { unchanged, added, dropped, unconfirmed };

std::string_view to_string(PartState state);

/// Shortest paths that all end in one node.
struct PathTree {
  /// The nodes that have a path, nearest first.
  std::vector<std::uint32_t> order;
  /// For each of those, the next node on its path.
  std::unordered_map<std::uint32_t, std::uint32_t> next;
};

/// Who gained or lost reach through an edge, as nodes of the merged graph.
struct AffectedNodes {
  /// Nearest first. Empty when the merged graph cannot account for the change's own count.
  std::vector<std::uint32_t> nodes;
  /// The paths to the edge's source.
  PathTree paths;
};

/// The include and inheritance changes, the confirmed ones first and then by how much they affect.
std::vector<const Change*> ranked_edges(const ChangeSet& changes);

/// Finds what lies around the changed edges of one relation: includes or inherits.
class Surroundings {
public:
  Surroundings(const ChangeSet& changes, Relation relation);

  const MergedGraph& graph() const { return m_graph; }
  AffectedNodes affected_by(const Change& edge) const;

private:
  friend class PictureBuilder;

  std::optional<std::uint32_t> node_named(std::string_view name) const;
  std::optional<std::uint32_t> target_of(const Change& edge) const;
  PathTree paths_to(std::uint32_t end, bool on_new_side) const;

  const MergedGraph& m_graph;
  Relation m_relation;
  ShortNames m_short_names;
  StringMap<std::uint32_t> m_places;
  StringMap<std::uint32_t> m_external_places;
  std::vector<PartState> m_node_states;
  std::vector<std::vector<MergedGraph::Edge>> m_outgoing;
  std::vector<std::vector<MergedGraph::Edge>> m_incoming;
  /// The changed edges, by the name of their source.
  StringMap<std::vector<const Change*>> m_changed;
};

} // namespace doxdiff

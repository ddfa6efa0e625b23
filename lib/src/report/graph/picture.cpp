#include "report/graph/picture.hpp"

#include "model/difference.hpp"

#include <set>

namespace doxdiff {
namespace {

PartState state_of(const Change& change) {
  if (!change.confirmed) {
    return PartState::unconfirmed;
  }
  if (change.change == ChangeType::changed) {
    return PartState::unchanged;
  }
  return change.change == ChangeType::added ? PartState::added : PartState::dropped;
}

} // namespace

/// Adds what explains the change first, and plain context while there is room.
class PictureBuilder {
public:
  PictureBuilder(const Surroundings& around, const Change& edge, const AffectedNodes& affected)
      : m_around(around), m_edge(edge), m_affected(affected) {}

  Picture build() {
    link(m_edge.from, m_edge.to, m_edge.external);
    const auto source = m_around.node_named(m_edge.from);
    const auto target = m_around.target_of(m_edge);
    if (source && target) {
      add_detour(*source, *target);
    }
    if (m_edge.impact && m_edge.impact->path.size() > 2) {
      link(m_edge.impact->path.front(), m_edge.from);
    }
    add_sibling_changes();
    add_dependents();
    if (target) {
      add_dependencies(*target);
    }
    if (source) {
      add_dependencies(*source);
    }
    add_changes_between_boxes();
    mark_affected();
    return std::move(m_picture);
  }

private:
  static constexpr std::size_t most_nodes = 30;

  const std::string& name_of(std::uint32_t node) const { return m_around.m_graph.nodes[node].name; }
  bool is_external(std::uint32_t node) const { return m_around.m_graph.nodes[node].external; }
  const std::size_t* place_of(const std::string& name, bool external = false) const {
    return lookup(m_places, std::pair(name, external));
  }

  std::size_t add_node(const std::string& name, bool external) {
    const auto [entry, added] = m_places.try_emplace({name, external}, m_picture.nodes.size());
    if (added) {
      const auto node = external ? std::nullopt : m_around.node_named(name);
      const bool is_file = m_around.m_relation == Relation::includes && name != unnamed_header;
      const std::string label = !is_file   ? name
                                : external ? "<" + name + ">"
                                           : std::string(m_around.m_short_names(name));
      m_picture.nodes.push_back(
          {name, label, node ? m_around.m_node_states[*node] : PartState::unchanged});
    }
    return entry->second;
  }

  std::span<const Change* const> changes_from(const std::string& name) const {
    const auto* changes = lookup(m_around.m_changed, name);
    return changes == nullptr ? std::span<const Change* const>() : *changes;
  }

  /// Adds an edge with its ends, unless the picture is full.
  void link(const std::string& from, const std::string& to, bool external = false) {
    const std::size_t new_nodes =
        (place_of(from) == nullptr ? 1 : 0) + (place_of(to, external) == nullptr ? 1 : 0);
    if (m_picture.nodes.size() + new_nodes > most_nodes) {
      return;
    }
    Picture::Edge edge{add_node(from, false), add_node(to, external)};
    for (const Change* change : changes_from(from)) {
      if (change->to == to && change->external == external) {
        edge.state = state_of(*change);
      }
    }
    if (m_links.emplace(edge.from, edge.to).second) {
      m_picture.edges.push_back(edge);
    }
  }

  void add_path(std::uint32_t start, const PathTree& paths) {
    for (std::uint32_t node = start; paths.next.contains(node) && paths.next.at(node) != node;
         node = paths.next.at(node)) {
      link(name_of(node), name_of(paths.next.at(node)), is_external(paths.next.at(node)));
    }
  }

  /// The other way to the target, which is why an edit can affect nothing, and the way back from
  /// it, which makes a cycle.
  void add_detour(std::uint32_t source, std::uint32_t target) {
    add_path(source, m_around.paths_to(target, m_edge.change != ChangeType::added));
    add_path(target, m_affected.paths);
  }

  void add_sibling_changes() {
    constexpr std::size_t most_siblings = 10;
    const auto siblings = changes_from(m_edge.from);
    for (const Change* change : siblings.first(std::min(siblings.size(), most_siblings))) {
      link(change->from, change->to, change->external);
    }
  }

  /// Two levels of the affected files, or else a few direct dependents.
  void add_dependents() {
    const bool known = !m_affected.nodes.empty();
    const std::size_t most = known ? 16 : 6;
    constexpr std::size_t most_direct = 9;
    constexpr std::size_t most_indirect = 3;
    std::map<std::uint32_t, std::size_t> children;
    std::size_t count = 0;
    for (const std::uint32_t node : known ? m_affected.nodes : m_affected.paths.order) {
      const std::uint32_t next = m_affected.paths.next.at(node);
      const std::uint32_t source = m_affected.paths.order.front();
      const bool is_near = next == source || (known && m_affected.paths.next.at(next) == source &&
                                              place_of(name_of(next)) != nullptr);
      if (node != source && is_near && count < most &&
          ++children[next] <= (next == source ? most_direct : most_indirect)) {
        link(name_of(node), name_of(next));
        ++count;
      }
    }
  }

  void add_dependencies(std::uint32_t node) {
    constexpr std::size_t most = 6;
    const std::size_t limit = m_picture.nodes.size() + most;
    for (const MergedGraph::Edge& edge : m_around.m_outgoing[node]) {
      if (m_picture.nodes.size() < limit && !is_external(edge.to)) {
        link(name_of(edge.from), name_of(edge.to));
      }
    }
  }

  void add_changes_between_boxes() {
    for (const auto& [key, place] : m_places) {
      const auto node = key.second ? std::nullopt : m_around.node_named(key.first);
      if (!node) {
        continue;
      }
      for (const Change* change : changes_from(key.first)) {
        if (place_of(change->to, change->external) != nullptr) {
          link(change->from, change->to, change->external);
        }
      }
      for (const MergedGraph::Edge& edge : m_around.m_outgoing[*node]) {
        const std::size_t* to = place_of(name_of(edge.to), is_external(edge.to));
        m_picture.omitted_edges += to != nullptr && !m_links.contains({place, *to}) ? 1 : 0;
      }
    }
  }

  void mark_affected() {
    if (m_edge.impact && m_edge.impact->path.size() > 2) {
      if (const std::size_t* place = place_of(m_edge.impact->path.front())) {
        m_picture.nodes[*place].affected = true;
      }
    }
    for (const std::uint32_t node : m_affected.nodes) {
      if (const std::size_t* place = place_of(name_of(node))) {
        m_picture.nodes[*place].affected = true;
      }
    }
  }

  const Surroundings& m_around;
  const Change& m_edge;
  const AffectedNodes& m_affected;
  Picture m_picture;
  /// By name and whether it is outside the project.
  std::map<std::pair<std::string, bool>, std::size_t> m_places;
  std::set<std::pair<std::size_t, std::size_t>> m_links;
};

Picture picture_of(const Surroundings& around, const Change& edge, const AffectedNodes& affected) {
  return PictureBuilder(around, edge, affected).build();
}

} // namespace doxdiff

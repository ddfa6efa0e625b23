#include "report/layout/redrawing.hpp"

#include "cxx/names.hpp"
#include "model/change.hpp"
#include "support/containers.hpp"
#include "support/encoding.hpp"

#include <doxdiff/error.hpp>

#include <fmt/format.h>
#include <tuple>

namespace doxdiff {
namespace {

std::string title_of(LayoutCause cause) {
  static constexpr std::array titles{
      "a label has another size", "another version of Doxygen", "another version of Graphviz",
      "most boxes have another size, as with another font or Graphviz",
      "a change that the configuration excludes"};
  return titles.at(static_cast<std::size_t>(cause));
}

std::string title_of(const Change& change, const ShortNames& short_names) {
  const std::string subject =
      change.relation ? edge_sentence({{&change}}, short_names)
                      : std::string(short_names(change.name)) + " was " +
                            std::string(change.change == ChangeType::renamed && is_file(change)
                                            ? "moved"
                                            : to_string(change.change));
  return (change.confirmed ? "" : "unconfirmed: ") + subject;
}

} // namespace

Redrawings::Redrawings(const ChangeSet& changes)
    : m_graphs(changes.layout.graphs), m_places(m_graphs.size()) {
  std::unordered_map<std::string_view, const Change*> by_id;
  for (const Change& change :
       changes.layout.graphs.empty() ? std::span<const Change>() : changes.changes) {
    by_id[change.id] = &change;
  }
  const ShortNames short_names(changes);
  std::map<std::pair<const Change*, std::string>, std::size_t> places;
  const auto place_of = [&](const Change* change, const std::string& title) {
    const auto [place, is_new] = places.try_emplace({change, title}, m_ranked.size());
    if (is_new) {
      m_ranked.push_back({change, change == nullptr ? title : title_of(*change, short_names), {}});
    }
    return place->second;
  };
  // A few changes and labels redraw thousands of graphs.
  std::unordered_map<std::string_view, std::size_t> places_of_ids;
  std::vector<std::optional<std::size_t>> places_of_labels(changes.layout.names.size());
  const auto place_of_label = [&](std::uint32_t name) {
    std::optional<std::size_t>& place = places_of_labels[name];
    if (!place) {
      place = place_of(nullptr, fmt::format("the label of {} has another size",
                                            short_names(changes.layout.names[name])));
    }
    return *place;
  };
  for (const LayoutChange& graph : m_graphs) {
    const auto add = [&](std::size_t place) {
      if (std::vector<const LayoutChange*>& graphs = m_ranked[place].graphs;
          graphs.empty() || graphs.back() != &graph) {
        graphs.push_back(&graph);
      }
    };
    for (const std::string& id : graph.causes) {
      if (const std::size_t* place = lookup(places_of_ids, id)) {
        add(*place);
      } else if (const Change* const* change = lookup(by_id, id)) {
        const Change* const* root = lookup(by_id, (*change)->cause);
        add(places_of_ids[id] = place_of(root != nullptr ? *root : *change, ""));
      }
    }
    for (const LayoutCause cause : graph.other_causes) {
      if (cause != LayoutCause::label) {
        add(place_of(nullptr, title_of(cause)));
        continue;
      }
      for (const Shift& shift : graph.shifts) {
        if (shift.resized) {
          add(place_of_label(shift.name));
        }
      }
    }
  }
  rank();
}

void Redrawings::rank() {
  const auto key = [](const Redrawing& cause) {
    return std::tuple(SIZE_MAX - cause.graphs.size(), std::string_view(cause.title));
  };
  std::ranges::stable_sort(m_ranked,
                           [&](const Redrawing& a, const Redrawing& b) { return key(a) < key(b); });
  for (std::size_t place = 0; place < m_ranked.size(); ++place) {
    for (const LayoutChange* graph : m_ranked[place].graphs) {
      m_places[index_of(*graph)].push_back(place);
    }
  }
}

std::vector<std::size_t> Redrawings::of(const LayoutChange& graph) const {
  std::vector<std::size_t> places = m_places.at(index_of(graph));
  std::stable_partition(places.begin(), places.end(), [&](std::size_t place) {
    const Change* change = m_ranked[place].change;
    return change != nullptr &&
           (graph.type == GraphKind::included_by ? change->to : change->from) == graph.graph;
  });
  return places;
}

std::size_t Redrawings::unexplained() const {
  return count_if(m_places, [](const std::vector<std::size_t>& places) { return places.empty(); });
}

std::string_view key_of(LayoutCause cause) {
  static constexpr std::array keys{"label", "doxygen", "graphviz", "lettering", "excluded"};
  return keys.at(static_cast<std::size_t>(cause));
}

std::string whole_drawing_words(const LayoutChange& graph) {
  const auto rows = static_cast<std::size_t>(std::abs(graph.rows_gained));
  std::vector<std::string> parts;
  if (graph.mirrored) {
    parts.emplace_back("mirrored");
  } else if (graph.slide_x != 0 || graph.slide_y != 0) {
    parts.push_back(fmt::format("slid by {:+},{:+}", graph.slide_x, graph.slide_y));
  }
  if (rows != 0) {
    parts.push_back((graph.rows_gained > 0 ? "gained " : "lost ") + count_of(rows, "row"));
  }
  if (graph.blocks_moved != 0) {
    parts.push_back(count_of(static_cast<std::size_t>(graph.blocks_moved), "block") +
                    " of boxes changed places");
  }
  const char* structure = graph.structure_changed == true ? "structure changed" : "same structure";
  parts.emplace_back(graph.structure_changed ? structure : "structure may have changed");
  if (graph.old_unnamed != graph.new_unnamed) {
    parts.push_back(fmt::format("{} unnamed boxes, was {}", graph.new_unnamed, graph.old_unnamed));
  }
  std::erase(parts, "");
  return join(parts, "; ");
}

std::vector<const LayoutChange*> graphs_named(const Layouts& layout, std::string_view wanted) {
  std::vector<const LayoutChange*> found;
  for (const LayoutChange& graph : layout.graphs) {
    std::string_view name = wanted;
    consume_prefix(name, std::string(to_string(graph.type)) + ":");
    if (!name.empty() && name_ends_with(graph.graph, name)) {
      found.push_back(&graph);
    }
  }
  if (found.empty()) {
    throw Error(clean_text(wanted) +
                ": no graph of that name shifted; --layout lists those that did");
  }
  return found;
}

} // namespace doxdiff

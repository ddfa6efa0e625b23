#include "report/html/edge_data.hpp"

#include "report/graph/graphviz.hpp"

#include <doxdiff/error.hpp>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

namespace doxdiff {
namespace {

// Graphviz's time and the page's size grow with these. They count parts rather than seconds, so
// that the same input gives the same bytes.
constexpr std::size_t most_drawn_edges = 8000;
constexpr std::size_t most_listed_paths = 60'000;

Json picture_json(const Picture& picture, const DotLayout& placement) {
  Json nodes = Json::array();
  for (std::size_t i = 0; i < picture.nodes.size(); ++i) {
    const Picture::Node& node = picture.nodes[i];
    const Rect& box = placement.nodes[i];
    nodes.push_back({{"name", node.name},
                     {"label", signed_label(node)},
                     {"state", to_string(node.state)},
                     {"affected", node.affected},
                     {"box", {box.left, box.top, box.right - box.left, box.bottom - box.top}}});
  }
  Json edges = Json::array();
  for (std::size_t i = 0; i < picture.edges.size(); ++i) {
    const Picture::Edge& edge = picture.edges[i];
    edges.push_back({{"from", edge.from},
                     {"to", edge.to},
                     {"state", to_string(edge.state)},
                     {"points", placement.edges[i]}});
  }
  return {{"width", placement.width},
          {"height", placement.height},
          {"nodes", std::move(nodes)},
          {"edges", std::move(edges)},
          {"omitted", picture.omitted_edges}};
}

/// Numbers the names that paths go through, as each is on many of them.
class PathNames {
public:
  std::size_t operator()(const std::string& name) {
    const auto [entry, added] = m_places.try_emplace(name, m_names.size());
    if (added) {
      m_names.push_back(name);
    }
    return entry->second;
  }
  const std::vector<std::string>& all() const { return m_names; }

private:
  StringMap<std::size_t> m_places;
  std::vector<std::string> m_names;
};

void add_paths(Json& entry, const AffectedNodes& affected, const MergedGraph& graph,
               PathNames& names) {
  std::vector<std::size_t> starts;
  std::vector<std::size_t> steps;
  std::unordered_set<std::uint32_t> known{affected.paths.order.front()};
  for (std::uint32_t node : affected.nodes) {
    starts.push_back(names(graph.nodes[node].name));
    for (; known.insert(node).second; node = affected.paths.next.at(node)) {
      steps.push_back(names(graph.nodes[node].name));
      steps.push_back(names(graph.nodes[affected.paths.next.at(node)].name));
    }
  }
  entry["affected"] = starts;
  entry["steps"] = steps;
}

} // namespace

void add_edges(Json& report, const ChangeSet& changes, const RenderOptions& options) {
  const Surroundings includes(changes, Relation::includes);
  const Surroundings bases(changes, Relation::inherits);
  const auto notice = [&](const std::string& text) {
    report["notices"].push_back({{"view", "graphs"}, {"text", text}});
  };
  Json entries = Json::array();
  std::vector<Picture> pictures;
  PathNames names;
  std::size_t drawn_edges = 0;
  std::size_t listed_paths = 0;
  for (const Change* edge : ranked_edges(changes)) {
    if (edge->accepted) {
      continue;
    }
    entries.push_back({{"id", edge->id}});
    if (options.all || (drawn_edges < most_drawn_edges && listed_paths < most_listed_paths)) {
      const Surroundings& around = edge->relation == Relation::includes ? includes : bases;
      const AffectedNodes affected = around.affected_by(*edge);
      pictures.push_back(picture_of(around, *edge, affected));
      drawn_edges += pictures.back().edges.size();
      listed_paths += affected.nodes.size();
      if (!affected.nodes.empty()) {
        add_paths(entries.back(), affected, around.graph(), names);
      }
    }
  }
  if (pictures.size() < entries.size()) {
    notice(fmt::format("Only the first {} of {} include and inheritance changes have a graph and a "
                       "list of paths. --all gives every one.",
                       pictures.size(), entries.size()));
  }
  try {
    const std::vector<DotLayout> placements = lay_out(pictures);
    for (std::size_t i = 0; i < placements.size(); ++i) {
      entries[i]["picture"] = picture_json(pictures[i], placements[i]);
    }
  } catch (const Error& error) {
    spdlog::warn("the report has no merged graphs: {}", error.what());
    notice(std::string("No merged graph is drawn: ") + error.what() + ".");
  }
  report["edges"] = std::move(entries);
  report["path_names"] = names.all();
}

} // namespace doxdiff

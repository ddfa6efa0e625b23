#include "link/graphs/graph_list.hpp"

#include "model/enumerations.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {

ShownGraphs shown_graphs(const GraphsByPage& page_graphs) {
  ShownGraphs shown;
  for (const auto& [page, images] : page_graphs) {
    shown.pages.insert(page);
    for (const PageGraph& image : images) {
      shown.stems.insert(image.stem);
    }
  }
  return shown;
}

std::vector<GraphFile> list_graphs(const std::map<std::string, std::string>& files,
                                   GraphsByPage&& page_graphs, const Identities& identities) {
  std::map<std::string_view, GraphFile> by_stem;
  for (const auto& [stem, path] : files) {
    by_stem[stem] = {stem, path, parse_graph_name(stem), {}, {}};
  }
  for (auto& [page, images] : page_graphs) {
    for (PageGraph& image : images) {
      if (is_illustration(image.stem) || (!image.inline_map && !by_stem.contains(image.stem))) {
        continue;
      }
      const GraphFile unlisted{image.stem, page, parse_graph_name(image.stem), {}, {}};
      GraphFile& graph = by_stem.try_emplace(image.stem, unlisted).first->second;
      graph.map = std::move(image.inline_map);
      if (!graph.name && identities.find(Domain::group, page) != no_node && image.stem == page) {
        graph.name = GraphName{GraphKind::group, page, {}};
      } else if (!graph.name && image.kind) {
        graph.name = GraphName{*image.kind, page, {}};
      }
    }
  }
  return transformed(by_stem, [&](auto& entry) { return std::move(entry.second); });
}

void check_numbering(const GraphFacts& map, const std::optional<GraphName>& name) {
  if (!name || relation_of(name->kind) != Relation::includes ||
      map.format != GraphFormat::box_map) {
    return;
  }
  std::vector<bool> seen(map.boxes.size() + 1);
  for (const GraphBox& box : map.boxes) {
    const auto number = static_cast<std::size_t>(box.number);
    if (box.number < 1 || number >= seen.size() || seen[number]) {
      throw Error("the boxes are not numbered node1 to node" + std::to_string(map.boxes.size()) +
                  ", so that some are lost or repeated");
    }
    seen[number] = true;
  }
}

} // namespace doxdiff

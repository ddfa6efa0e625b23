#include "read/graph/map_reader.hpp"

#include "read/markup/xml_document.hpp"
#include "support/encoding.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {
namespace {

/// The stem of the last "NAME.map" in the text above a pasted map.
std::string pasted_name(std::string_view preamble) {
  const std::size_t end = preamble.rfind(".map");
  if (end == std::string_view::npos) {
    return {};
  }
  std::size_t start = end;
  while (start > 0 && (is_word(preamble[start - 1]) || preamble[start - 1] == '-')) {
    --start;
  }
  return clean_text(preamble.substr(start, end - start));
}

constexpr auto take_filler = [](std::string_view& before, std::string_view value) {
  return consume_suffix(before, " shape=") || consume_suffix(before, " alt=") ||
         (value == " " && consume_suffix(before, " title="));
};

struct Area {
  std::string_view id;
  std::string_view href;
  std::string_view title;
  std::string_view coords;
};

Area read_area(const Element& element) {
  Area area;
  for (const auto* entry = element.FirstAttribute(); entry != nullptr; entry = entry->Next()) {
    // One letter tells apart the attributes of an area, but for "target".
    const char* name = entry->Name();
    switch (to_lower(name[0])) {
    case 'i': area.id = trim(entry->Value()); break;
    case 'h': area.href = trim(entry->Value()); break;
    case 'c': area.coords = to_lower(name[1]) == 'o' ? entry->Value() : area.coords; break;
    case 't': area.title = to_lower(name[1]) == 'i' ? entry->Value() : area.title; break;
    default: break;
    }
  }
  return area;
}

/// Turns the node numbers in edge ids into places of boxes.
void place_edges(GraphFacts& graph, const std::vector<std::pair<int, int>>& numbered) {
  std::unordered_map<int, std::size_t> places;
  for (std::size_t i = 0; !numbered.empty() && i < graph.boxes.size(); ++i) {
    places.emplace(graph.boxes[i].number, i);
  }
  for (const auto& [from, to] : numbered) {
    if (!places.contains(from) || !places.contains(to)) {
      throw Error("an edge area joins a box that the map lacks");
    }
    graph.edges.push_back({places[from], places[to]});
  }
}

} // namespace

GraphFacts read_map(std::string_view text, NamePool& names) {
  const std::size_t start = find_open_tag(text, "map");
  if (start == std::string_view::npos && (text.starts_with("base ") || contains(text, "\nrect "))) {
    throw Error("a server-side image map, which has no box ids; Graphviz must write cmapx");
  }
  const Element& map = parse_xml(without_attributes(text, take_filler), "map").root;
  GraphFacts graph;
  graph.pasted_name = pasted_name(text.substr(0, start));
  graph.title = clean_text(attribute(map, attribute(map, "id").empty() ? "name" : "id"));

  thread_local std::vector<double> numbers;
  std::vector<std::pair<int, int>> edges;
  bool any_unlinked = false;
  bool padded_ids = false;
  graph.boxes.reserve(text.size() / 100);
  for (const Element* element = map.FirstChildElement(); element != nullptr;
       element = element->NextSiblingElement()) {
    if (!is_named(*element, "area")) {
      throw Error("the map holds <" + clean_text(element->Name()) + "> among its areas");
    }
    const Area area = read_area(*element);
    if (equal_ignoring_case(area.id.substr(0, 4), "edge")) {
      const auto parts = split(area.id, '_');
      if (parts.size() == 3 && node_number(parts[1]) >= 0 && node_number(parts[2]) >= 0) {
        edges.emplace_back(node_number(parts[1]), node_number(parts[2]));
      }
      continue;
    }
    if (!parse_coordinates(area.coords, numbers)) {
      throw Error("the area on line " + std::to_string(element->GetLineNum()) +
                  " of the map has no usable coords");
    }
    GraphBox& box = graph.boxes.emplace_back();
    box.href = area.href.empty() ? nullptr : names.intern(area.href);
    box.tooltip = intern_text(names, area.title);
    box.rect = bounding_box(numbers);
    box.number = node_number(area.id);
    box.cluster = area.id.starts_with("clust");
    any_unlinked = any_unlinked || box.href == nullptr;
    padded_ids = padded_ids || (box.number >= 0 && area.id[4] == '0' && area.id.size() > 5);
  }
  if (graph.boxes.empty() && contains(text_of(&map), "rect ")) {
    throw Error("server-side map text in place of <area> elements");
  }
  place_edges(graph, edges);
  graph.format = any_unlinked ? GraphFormat::box_map : GraphFormat::sparse_map;
  graph.format = padded_ids ? GraphFormat::edge_map : graph.format;
  return graph;
}

} // namespace doxdiff

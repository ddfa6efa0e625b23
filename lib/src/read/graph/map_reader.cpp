#include "read/graph/map_reader.hpp"

#include "read/markup/html_cursor.hpp"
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

/// Its values are still escaped.
struct Area {
  std::string_view id;
  std::string_view href;
  std::string_view title;
  std::string_view coords;
};

Area read_area(std::string_view attributes) {
  Area area;
  std::string_view name;
  std::string_view value;
  while (take_attribute(attributes, name, value)) {
    // Two letters tell apart the attributes of an area.
    switch (tag_code(name.substr(0, 2))) {
    case tag_code("id"): area.id = trim(value); break;
    case tag_code("hr"): area.href = trim(value); break;
    case tag_code("co"): area.coords = value; break;
    case tag_code("ti"): area.title = value; break;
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

class MapReader {
public:
  MapReader(std::string_view map, NamePool& names) : m_map(map), m_scanner(map), m_names(names) {
    m_graph.boxes.reserve(map.size() / 100);
  }

  GraphFacts read() {
    const MarkupToken head = m_scanner.next();
    const std::string_view id = head.attribute("id");
    m_graph.title = clean_text(unescaped(id.empty() ? head.attribute("name") : id));
    for (MarkupToken token = m_scanner.next(); !token.closes(html::map); token = m_scanner.next()) {
      take(token);
    }
    for (MarkupToken token = m_scanner.next(); token.type != MarkupToken::Type::end;
         token = m_scanner.next()) {
      if (token.opens(html::map)) {
        throw Error("the file holds more than one <map> element");
      }
    }
    if (m_graph.boxes.empty() && contains(m_map, "rect ")) {
      throw Error("server-side map text in place of <area> elements");
    }
    place_edges(m_graph, m_edges);
    const bool any_unlinked =
        any_of(m_graph.boxes, [](const GraphBox& box) { return box.href == nullptr; });
    m_graph.format = any_unlinked ? GraphFormat::box_map : GraphFormat::sparse_map;
    m_graph.format = m_has_padded_ids ? GraphFormat::edge_map : m_graph.format;
    // The boxes of all maps are held at once, and are much of a run's memory.
    m_graph.boxes.shrink_to_fit();
    return std::move(m_graph);
  }

private:
  void take(const MarkupToken& token) {
    if (token.opens(html::area)) {
      add(token);
    } else if (token.type == MarkupToken::Type::end) {
      throw Error("the file is cut short: it has no </map>");
    } else if (token.type == MarkupToken::Type::open) {
      throw Error("the map holds <" + clean_text(token.text) + "> among its areas");
    }
  }

  void add(const MarkupToken& token) {
    const Area area = read_area(token.attributes);
    if (equal_ignoring_case(area.id.substr(0, 4), "edge")) {
      const auto parts = split(area.id, '_');
      if (parts.size() == 3 && node_number(parts[1]) >= 0 && node_number(parts[2]) >= 0) {
        m_edges.emplace_back(node_number(parts[1]), node_number(parts[2]));
      }
      return;
    }
    if (!parse_coordinates(area.coords, m_numbers)) {
      const auto line = 1 + std::count(m_map.data(), token.text.data(), '\n');
      const bool is_cut = token.attributes.end() == m_map.end();
      throw Error(is_cut ? "the file is cut short: it has no </map>"
                         : "the area on line " + std::to_string(line) +
                               " of the map has no usable coords");
    }
    GraphBox& box = m_graph.boxes.emplace_back();
    if (!area.href.empty()) {
      box.href = contains(area.href, "&") ? m_names.intern(unescaped(area.href))
                                          : m_names.intern(area.href);
    }
    box.tooltip = trim(area.title).empty() ? nullptr : intern_text(m_names, unescaped(area.title));
    box.rect = bounding_box(m_numbers);
    box.number = node_number(area.id);
    box.cluster = area.id.starts_with("clust");
    m_has_padded_ids =
        m_has_padded_ids || (box.number >= 0 && area.id[4] == '0' && area.id.size() > 5);
  }

  std::string_view m_map;
  MarkupScanner m_scanner;
  NamePool& m_names;
  GraphFacts m_graph;
  /// By the numbers in their ids.
  std::vector<std::pair<int, int>> m_edges;
  std::vector<double> m_numbers;
  bool m_has_padded_ids = false;
};

} // namespace

GraphFacts read_map(std::string_view text, NamePool& names) {
  const std::size_t start = find_open_tag(text, "map");
  if (start == std::string_view::npos) {
    const bool is_for_server = text.starts_with("base ") || contains(text, "\nrect ");
    throw Error(is_for_server
                    ? "a server-side image map, which has no box ids; Graphviz must write cmapx"
                    : "the file has no <map> element");
  }
  GraphFacts graph = MapReader(text.substr(start), names).read();
  graph.pasted_name = pasted_name(text.substr(0, start));
  return graph;
}

} // namespace doxdiff

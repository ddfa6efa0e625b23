#include "read/graph/svg_reader.hpp"

#include "read/markup/xml_document.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {
namespace {

constexpr double pixels_per_point = 4.0 / 3.0;

constexpr auto take_styling = [](std::string_view& before, std::string_view value) {
  return consume_suffix(before, " d=") || consume_suffix(before, " x=") ||
         consume_suffix(before, " y=") || consume_suffix(before, " font-family=") ||
         consume_suffix(before, " font-size=") || consume_suffix(before, " text-anchor=") ||
         consume_suffix(before, " target=") ||
         (value != "none" && consume_suffix(before, " fill=")) ||
         (value != "viewport" && consume_suffix(before, " id="));
};

template <typename Visit>
void for_each_descendant(const Element& parent, const Visit& visit) {
  for (const Element* element = parent.FirstChildElement(); element != nullptr;
       element = element->NextSiblingElement()) {
    visit(*element);
    for_each_descendant(*element, visit);
  }
}

/// Interactive pictures nest the graph in further <svg> and <g> elements.
const Element* find_graph(const Element& parent) {
  for (const Element* element = parent.FirstChildElement(); element != nullptr;
       element = element->NextSiblingElement()) {
    const bool is_graph =
        is_named(*element, "g") &&
        (attribute(*element, "class") == "graph" ||
         (attribute(*element, "id") == "viewport" && child(*element, "title") != nullptr));
    const Element* found = is_graph ? element : find_graph(*element);
    if (found != nullptr) {
      return found;
    }
  }
  return nullptr;
}

/// The numbers in the text between two marks.
std::vector<double> pair_between(std::string_view text, std::string_view open, char close,
                                 std::string_view lead = {}) {
  text.remove_prefix(std::min(text.find(open), text.size()));
  consume_prefix(text, open);
  std::vector<double> numbers;
  return parse_coordinates(std::string(lead) + std::string(text.substr(0, text.find(close))),
                           numbers)
             ? numbers
             : std::vector<double>();
}

std::vector<double> translation(const Element& graph, std::string_view text) {
  if (const auto offset = pair_between(attribute(graph, "transform"), "translate(", ')');
      !offset.empty()) {
    return offset;
  }
  // An interactive picture drops the transform, and its script has the height with the margin.
  constexpr double margin = 4;
  const std::vector<double> size = pair_between(text, "viewHeight =", ';', "0,");
  return {margin, size.empty() ? 0 : size[1] - margin};
}

GraphBox read_node(const Element& node, const std::vector<double>& offset, NamePool& names) {
  GraphBox box;
  box.number = node_number(child_text(node, "title"));
  std::string label;
  // With UML_LOOK, a rule across the box parts the name from rows of members.
  bool past_name = false;
  std::vector<double> corners;
  std::vector<double> points;
  for_each_descendant(node, [&](const Element& element) {
    if (is_named(element, "a") && box.href == nullptr) {
      const std::string_view href = attribute(element, "xlink:href");
      box.href = href.empty() ? nullptr : names.intern(href);
      box.tooltip = intern_text(names, attribute(element, "xlink:title"));
    } else if (is_named(element, "text") && !past_name && element.GetText() != nullptr) {
      label += element.GetText();
    } else if (is_named(element, "polygon") || is_named(element, "polyline")) {
      past_name = !label.empty();
      box.truncated = box.truncated || marks_truncation(attribute(element, "stroke"));
      if (parse_coordinates(attribute(element, "points"), points)) {
        corners.insert(corners.end(), points.begin(), points.end());
      }
    }
  });
  for (std::size_t i = 0; i < corners.size(); ++i) {
    corners[i] = (corners[i] + offset[i % 2]) * pixels_per_point;
  }
  box.rect = corners.empty() ? Rect() : bounding_box(corners);
  box.label = intern_text(names, label);
  return box;
}

EdgeStyle style_of(const Element& edge) {
  EdgeStyle style = EdgeStyle::unknown;
  for_each_descendant(edge, [&](const Element& element) {
    if (style == EdgeStyle::unknown && is_named(element, "path")) {
      style = edge_style(attribute(element, "stroke"),
                         attribute(element, "stroke-dasharray").empty() ? Stroke::solid
                                                                        : Stroke::dashed);
    }
    // UML_LOOK draws a member as a hollow diamond, whose five points close its outline.
    if (is_named(element, "polygon") && attribute(element, "fill") == "none" &&
        split(attribute(element, "points"), ' ').size() == 5) {
      style = EdgeStyle::usage;
    }
  });
  return style;
}

} // namespace

std::optional<GraphFacts> read_svg(std::string_view text, NamePool& names) {
  const Element* drawing =
      find_graph(parse_xml(without_attributes(text, take_styling), "svg").root);
  if (drawing == nullptr) {
    return std::nullopt;
  }
  GraphFacts graph;
  graph.format = GraphFormat::svg;
  graph.title = child_text(*drawing, "title");
  const std::vector<double> offset = translation(*drawing, text);
  const std::vector<const Element*> groups = children(*drawing, "g");
  StringMap<std::size_t> places;
  for (const Element* group : groups) {
    const std::string_view role = attribute(*group, "class");
    if (role == "node" || role == "cluster") {
      places[child_text(*group, "title")] = graph.boxes.size();
      graph.boxes.push_back(read_node(*group, offset, names));
      graph.boxes.back().cluster = role == "cluster";
    }
  }
  for (const Element* group : groups) {
    if (attribute(*group, "class") != "edge") {
      continue;
    }
    const std::string ends = child_text(*group, "title");
    const std::size_t arrow = ends.find("->");
    const std::size_t* from = lookup(places, ends.substr(0, arrow));
    const std::size_t* to =
        arrow == std::string::npos ? nullptr : lookup(places, ends.substr(arrow + 2));
    if (from == nullptr || to == nullptr) {
      throw Error("the edge \"" + ends + "\" joins a node that the picture lacks");
    }
    graph.edges.push_back({*from, *to, style_of(*group)});
  }
  if (graph.boxes.empty()) {
    throw Error("the picture has no nodes");
  }
  return graph;
}

std::string graphviz_version_in(std::string_view text) {
  constexpr std::string_view lead = "<!-- Generated by graphviz version ";
  text.remove_prefix(std::min(text.find(lead), text.size()));
  return consume_prefix(text, lead)
             ? std::string(text.substr(0, text.find_first_not_of("0123456789.")))
             : "";
}

} // namespace doxdiff

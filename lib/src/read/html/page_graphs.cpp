#include "read/html/page_graphs.hpp"

#include "support/encoding.hpp"
#include "support/paths.hpp"

#include <cmath>

namespace doxdiff {
namespace {

std::optional<GraphKind> kind_in_caption(std::string_view caption) {
  static constexpr std::array<std::pair<std::string_view, GraphKind>, 7> phrases{
      {{"Include dependency graph", GraphKind::includes},
       {"This graph shows which files", GraphKind::included_by},
       {"Inheritance diagram", GraphKind::inheritance},
       {"Collaboration diagram", GraphKind::collaboration},
       {"Here is the call graph", GraphKind::calls},
       {"Here is the caller graph", GraphKind::callers},
       {"Directory dependency graph", GraphKind::directory}}};
  for (const auto& [phrase, kind] : phrases) {
    if (caption.starts_with(phrase)) {
      return kind;
    }
  }
  return std::nullopt;
}

/// The box at an end of an edge's outline; empty unless one box is near and no other nearly so.
std::optional<std::size_t> box_at(const std::vector<GraphBox>& boxes, double x, double y) {
  // An outline stops an arrowhead short of the box.
  constexpr double arrowhead = 20;
  std::optional<std::size_t> near;
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    const Rect& rect = boxes[i].rect;
    if (std::hypot(std::max({rect.left - x, x - rect.right, 0.0}),
                   std::max({rect.top - y, y - rect.bottom, 0.0})) <= arrowhead) {
      if (near) {
        return std::nullopt;
      }
      near = i;
    }
  }
  return near;
}

} // namespace

bool PageGraphs::take(HtmlCursor& cursor) {
  const MarkupToken& token = cursor.token();
  if (token.type != MarkupToken::Type::open) {
    return false;
  }
  switch (token.tag) {
  case html::div:
    if (!cursor.at(html::div, "dynheader")) {
      return false;
    }
    m_captioned = kind_in_caption(cursor.take_text());
    return true;
  case html::img:
    read_image(token);
    cursor.advance();
    return true;
  case tag_code("iframe"):
  case tag_code("object"):
    read_image(token);
    cursor.skip_element();
    return true;
  case html::map:
    if (m_inline_maps == InlineMaps::read && !m_graphs.empty()) {
      m_graphs.back().inline_map = read_inline_map(cursor);
    } else {
      cursor.skip_map();
    }
    return true;
  default: return false;
  }
}

void PageGraphs::read_image(const MarkupToken& token) {
  const std::string_view source = token.attribute(token.tag == tag_code("object") ? "data" : "src");
  m_graphs.push_back({std::string(without_extension(base_name(source))), m_captioned, {}});
  m_captioned.reset();
}

GraphFacts PageGraphs::read_inline_map(HtmlCursor& cursor) {
  constexpr std::size_t most_boxes = 2000;
  GraphFacts graph;
  graph.format = GraphFormat::inline_map;
  std::vector<std::vector<double>> outlines;
  std::vector<double> numbers;
  cursor.walk_element([&] {
    const MarkupToken& token = cursor.token();
    if (!token.opens(html::area) || !parse_coordinates(token.attribute("coords"), numbers)) {
      return false;
    }
    const std::string_view href = token.attribute("href");
    if (equal_ignoring_case(token.attribute("shape"), "poly")) {
      outlines.push_back(numbers);
    } else if (!base_name(href).starts_with("dir_0000") || href.size() > 40) {
      GraphBox& box = graph.boxes.emplace_back();
      box.href = href.empty() ? nullptr : m_names.intern(href);
      box.label = intern_text(m_names, unescaped(token.attribute("alt")));
      box.tooltip = intern_text(m_names, unescaped(token.attribute("title")));
      box.rect = bounding_box(numbers);
    }
    return false;
  });
  // An outline runs from the tail to the head along one side, and back along the other.
  for (const std::vector<double>& outline :
       graph.boxes.size() <= most_boxes ? outlines : decltype(outlines)()) {
    const std::size_t turn = outline.size() / 4 * 2;
    const auto tail = box_at(graph.boxes, outline[0], outline[1]);
    const auto head = box_at(graph.boxes, outline[turn], outline[turn + 1]);
    if (tail && head && tail != head) {
      graph.edges.push_back({*tail, *head});
    }
  }
  return graph;
}

} // namespace doxdiff

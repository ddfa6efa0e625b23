#pragma once

#include "read/graph/name_pool.hpp"

#include <doxdiff/graph_types.hpp>

#include <string>
#include <vector>

namespace doxdiff {

struct GraphBox {
  /// Null for a box with no link.
  Name href = nullptr;
  /// The text in the box. Maps do not give it.
  Name label = nullptr;
  /// The brief description, or in a directory graph the name.
  Name tooltip = nullptr;
  Rect rect;
  /// The depth-first position, from 1 for the root; -1 where the source has none.
  int number = -1;
  /// Marked as having neighbours that are not drawn.
  bool truncated = false;
  /// A frame around other boxes.
  bool cluster = false;
};

enum class EdgeStyle : std::uint8_t {
  unknown,
  /// An include, a call or a public base.
  plain,
  protected_base,
  private_base,
  usage,
  /// A template instance, or what two groups share.
  other
};

struct GraphEdge {
  /// Places in `GraphFacts::boxes`. Pictures give the arrow's tail and head as dot has them; maps
  /// give the end nearer the root first.
  std::size_t from = 0;
  std::size_t to = 0;
  EdgeStyle style = EdgeStyle::unknown;
};

/// How much a graph file says.
enum class GraphFormat : std::uint8_t {
  /// Up to Doxygen 1.8.14: linked boxes only.
  sparse_map,
  /// Up to 1.9.6: every box, no edge.
  box_map,
  /// From 1.9.7: boxes and edges.
  edge_map,
  /// A map in a page: no ids, and only the edges whose outlines leave no doubt.
  inline_map,
  /// SVG and dot: labels, edges and marks of truncation.
  svg,
  dot
};

struct GraphFacts {
  GraphFormat format = GraphFormat::box_map;
  /// The root's label.
  std::string title;
  /// The file name on a line above a pasted map.
  std::string pasted_name;
  /// In the order of the file.
  std::vector<GraphBox> boxes;
  std::vector<GraphEdge> edges;

  bool lists_edges() const { return is_picture() || format == GraphFormat::edge_map; }
  bool is_picture() const { return format == GraphFormat::svg || format == GraphFormat::dot; }
};

/// The numbers in "5,80,96,107" or "1.5,-2 3,4". False when it holds anything else.
bool parse_coordinates(std::string_view text, std::vector<double>& numbers);

/// The box around pairs of x and y, of which there must be at least one.
Rect bounding_box(const std::vector<double>& numbers);

/// The number in "node7" or "Node000007"; -1 for any other id.
int node_number(std::string_view id);

/// Null for text that is only white space.
Name intern_text(NamePool& names, std::string_view text);

enum class Stroke { solid, dashed };
EdgeStyle edge_style(std::string_view color, Stroke stroke);
bool marks_truncation(std::string_view border_color);

} // namespace doxdiff

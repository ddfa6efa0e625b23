#pragma once

#include <map>
#include <random>
#include <string>
#include <vector>

namespace doxdiff::test {

/// What each file includes, in order: paths of the project, or names of system headers.
using Project = std::map<std::string, std::vector<std::string>>;

Project random_project(std::mt19937& random);
/// Drops a header and some includes, and adds others and a namesake.
Project edited(std::mt19937& random, const Project& project);
/// Reads lines of a path and its includes.
Project parse_project(const std::string& text);

enum class MapStyle { linked_boxes_only, boxes, boxes_and_edges };

struct DrawingOptions {
  MapStyle style = MapStyle::boxes;
  std::size_t most_nodes = 1000;
  std::size_t deepest = 1000;
};

/// The include and included-by maps that Doxygen and Graphviz would write, by file name.
std::map<std::string, std::string> draw_maps(const Project& project, const DrawingOptions& options);

} // namespace doxdiff::test

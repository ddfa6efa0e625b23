#pragma once

#include "report/graph/picture.hpp"

namespace doxdiff {

/// Where Graphviz put the parts of a Picture, in pixels from the top left corner.
struct DotLayout {
  int width = 0;
  int height = 0;
  std::vector<Rect> nodes;
  /// For each edge, x and y of its start and then of three points for each Bézier curve.
  std::vector<std::vector<int>> edges;
};

/// The label behind a sign for its state, so that colour is not all that tells it.
std::string signed_label(const Picture::Node& node);

/// Runs the installed `dot` on a text, for an output format such as "svg". Throws Error when it is
/// missing or fails.
std::string run_dot(const std::string& text, const std::string& format);

/// Lays all the pictures out in one run of `dot`. Throws Error as run_dot does.
std::vector<DotLayout> lay_out(const std::vector<Picture>& pictures);

/// A name as a quoted string of the dot language.
std::string dot_string(std::string_view text);

} // namespace doxdiff

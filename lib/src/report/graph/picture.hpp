#pragma once

#include "report/graph/surroundings.hpp"

namespace doxdiff {

/// The few boxes around one changed edge that tell what it does.
struct Picture {
  struct Node {
    std::string name;
    std::string label;
    PartState state = PartState::unchanged;
    /// It gained or lost reach of the edge's target.
    bool affected = false;
  };
  struct Edge {
    std::size_t from = 0;
    std::size_t to = 0;
    PartState state = PartState::unchanged;
  };

  std::vector<Node> nodes;
  /// The change itself comes first.
  std::vector<Edge> edges;
  /// Unchanged edges between these boxes that are left out to keep the picture readable.
  std::size_t omitted_edges = 0;
};

Picture picture_of(const Surroundings& around, const Change& edge, const AffectedNodes& affected);

} // namespace doxdiff

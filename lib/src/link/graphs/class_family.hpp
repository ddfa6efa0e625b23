#pragma once

#include "link/deduce/graph_view.hpp"

namespace doxdiff {

/// A box that the root is joined to, or may be.
struct Neighbour {
  std::size_t box = 0;
  EdgeStyle style = EdgeStyle::unknown;
  bool certain = true;
};

struct Family {
  std::vector<Neighbour> bases;
  std::vector<Neighbour> derived;
};

/// The root's bases and derived classes in an inheritance graph, by its edges or else by where its
/// boxes stand. Empty when those leave open which way is up.
std::optional<Family> family_of(const GraphView& view, std::size_t root);

} // namespace doxdiff

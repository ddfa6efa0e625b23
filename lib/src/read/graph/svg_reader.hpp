#pragma once

#include "read/graph/graph_facts.hpp"

namespace doxdiff {

/// Reads the text of an SVG file; empty for a drawing that Graphviz did not make, such as a logo.
/// Throws Error with the cause when it is damaged.
std::optional<GraphFacts> read_svg(std::string_view text, NamePool& names);

} // namespace doxdiff

#pragma once

#include "read/graph/graph_facts.hpp"

namespace doxdiff {

/// Reads the text of an SVG file; empty for a drawing that Graphviz did not make, such as a logo.
/// Throws Error with the cause when it is damaged.
std::optional<GraphFacts> read_svg(std::string_view text, NamePool& names);

/// Empty where the text lacks the comment that Graphviz starts with.
std::string graphviz_version_in(std::string_view text);

} // namespace doxdiff

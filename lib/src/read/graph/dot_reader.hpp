#pragma once

#include "read/graph/graph_facts.hpp"

namespace doxdiff {

/// Reads the text of a dot file. Throws Error with the cause when it is damaged.
GraphFacts read_dot(std::string_view text, NamePool& names);

} // namespace doxdiff

#pragma once

#include "model/include_graph.hpp"

namespace doxdiff {

/// Whether a glob of an include rule names the file. One in angle brackets names only headers
/// outside the project.
bool names_file(std::string_view glob, const IncludeGraph::File& file);

/// For each file, whether one of the globs names it or the path in the source that it stands for.
std::vector<bool> files_named(const IncludeGraph& graph, const std::vector<std::string>& globs);

} // namespace doxdiff

#pragma once

#include "model/include_graph.hpp"
#include "model/snapshot.hpp"

namespace doxdiff {

/// The includes of one set, by its own nodes. With no public paths, every header of the docs is
/// public.
IncludeGraph include_graph_of(const Snapshot& set, const std::vector<std::string>& public_paths);

/// The file with that path, or with that unique ending; `no_node` for none. Throws Error where it
/// could be several.
NodeId find_file(const Snapshot& set, const std::string& name);

/// That file, or else all that lie under the folder of that name. Throws Error where it is neither.
std::vector<NodeId> find_file_or_folder(const Snapshot& set, const std::string& name);

} // namespace doxdiff

#pragma once

#include "model/snapshot.hpp"

namespace doxdiff {

/// A chain of includes from one file to another, which is `no_node` where the set lacks it.
struct IncludePath {
  NodeId from = no_node;
  NodeId to = no_node;
  bool to_is_external = false;
};

/// Whether the bounds prove that there is none. It walks only what `from` reaches.
bool is_ruled_out(const Snapshot& set, const IncludePath& path);

/// Which of the paths the usual configuration cannot have, in one walk of the whole graph for each
/// batch.
std::vector<bool> ruled_out_when_compiled(const Snapshot& set,
                                          const std::vector<IncludePath>& paths);

} // namespace doxdiff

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

/// All that a compiler may include: the graph, and what the listings have under an `#if`.
class CompiledIncludes {
public:
  explicit CompiledIncludes(const Snapshot& set);

  /// Those that only the listings name have nodes past the set's own.
  const StringMap<NodeId>& system_headers() const { return m_system_headers; }

  /// Which of the paths there cannot be, in one walk of the whole graph for each batch.
  std::vector<bool> ruled_out(const std::vector<IncludePath>& paths) const;

private:
  const Snapshot& m_set;
  NodeId m_node_count;
  StringMap<NodeId> m_system_headers;
  std::vector<Edge> m_conditional;
};

} // namespace doxdiff

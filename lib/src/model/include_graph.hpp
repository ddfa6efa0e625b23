#pragma once

#include "model/relation_graph.hpp"
#include "model/written_include.hpp"

#include <optional>
#include <span>

namespace doxdiff {

/// One version's includes, with what rules and costs need to know. It points into its snapshot.
struct IncludeGraph {
  struct File {
    std::string name;
    /// False for one that only the other side of a comparison has.
    bool exists = true;
    bool external = false;
    bool is_header = false;
    bool is_public = false;
    /// Its own, without what it includes; empty where its text was not read.
    std::optional<std::size_t> lines;
  };

  struct Include {
    Edge edge;
    /// Null where the file's text was not read.
    const WrittenInclude* written = nullptr;
    /// False for one that may or may not be there.
    bool is_proven = true;
    /// The usual configuration takes it.
    bool is_compiled = true;
  };

  std::vector<File> files;
  /// Sorted.
  std::vector<Include> includes;

  /// Null where there is none.
  const Include* find(Edge edge) const {
    const auto found = std::ranges::lower_bound(includes, edge, {}, &Include::edge);
    return found != includes.end() && found->edge == edge ? &*found : nullptr;
  }

  std::vector<std::string> names_of(std::span<const NodeId> path) const {
    return transformed(path, [&](NodeId file) { return files[file].name; });
  }
};

/// Which includes count: those that are sure to be there, or all that may be.
enum class Certainty : std::uint8_t { proven, possible };

inline bool counts_as(Certainty certainty, const IncludeGraph::Include& include) {
  return include.is_proven || certainty == Certainty::possible;
}

} // namespace doxdiff

#pragma once

#include "model/include_graph.hpp"
#include "model/reachability.hpp"

namespace doxdiff {

/// What it takes to include a file, in the usual configuration.
struct Cost {
  /// The project's other headers that it brings in; those of them that are not public.
  std::size_t headers = 0;
  std::size_t private_headers = 0;
  /// Empty where the text of one of those is lacking.
  std::optional<std::size_t> lines;
  /// It brings in a header of another library, whose lines are not counted.
  bool is_at_least = false;
};

/// The compiled includes, with the parts of system headers as further nodes after the files. The
/// graph must outlive it.
class WeighedGraph {
public:
  WeighedGraph(const IncludeGraph& graph, Certainty certainty);

  const IncludeGraph& files() const { return m_graph; }
  std::size_t size() const { return m_successors.size(); }
  const std::vector<NodeId>& successors(NodeId node) const { return m_successors[node]; }
  const Reachability& reachability() const { return m_reachability; }

  std::size_t lines_of(NodeId node) const { return m_lines[node]; }
  bool is_header(NodeId node) const { return is_file(node) && m_graph.files[node].is_header; }
  bool is_file(NodeId node) const { return node < m_graph.files.size(); }
  /// Whether it is one of the project's files, and its text was not read.
  bool lacks_text(NodeId node) const;
  /// Whether it is a header outside the project whose lines are unknown.
  bool is_unweighed(NodeId node) const;

  /// For each file.
  std::vector<Cost> costs() const;

private:
  const IncludeGraph& m_graph;
  std::vector<std::vector<NodeId>> m_successors;
  std::vector<std::size_t> m_lines;
  Reachability m_reachability;
};

} // namespace doxdiff

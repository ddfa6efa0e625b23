#pragma once

#include "report/wording/row_wording.hpp"

#include <doxdiff/change_set.hpp>

#include <span>

namespace doxdiff {

/// One thing that redrew graphs. The edges of a file that came or went count as that file.
struct Redrawing {
  /// Null for what is no change.
  const Change* change = nullptr;
  /// Plain text.
  std::string title;
  std::vector<const LayoutChange*> graphs;
};

/// The causes of a comparison's layout shifts.
class Redrawings {
public:
  explicit Redrawings(const ChangeSet& changes);

  /// By the number of graphs that each redrew.
  const std::vector<Redrawing>& ranked() const { return m_ranked; }
  /// Places in `ranked`: first the changes that start at the graph's root, then the others in
  /// order.
  std::vector<std::size_t> of(const LayoutChange& graph) const;
  /// How many graphs have no cause.
  std::size_t unexplained() const;

private:
  void rank();
  std::size_t index_of(const LayoutChange& graph) const {
    return static_cast<std::size_t>(&graph - m_graphs.data());
  }

  std::span<const LayoutChange> m_graphs;
  std::vector<Redrawing> m_ranked;
  /// For each graph.
  std::vector<std::vector<std::size_t>> m_places;
};

/// As JSON has it.
std::string_view key_of(LayoutCause cause);

/// "slid by +50,+0; mirrored; gained a row; structure changed".
std::string whole_drawing_words(const LayoutChange& graph);

/// The shifted graphs that `[TYPE:]NAME` names. Throws Error when there is none.
std::vector<const LayoutChange*> graphs_named(const Layouts& layout, std::string_view wanted);

} // namespace doxdiff

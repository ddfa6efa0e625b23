#pragma once

#include "diff/align/roster.hpp"
#include "model/difference.hpp"

namespace doxdiff {

/// The edges of one relation that came or went, confirmed or not.
struct EdgeDiff {
  std::vector<Difference> differences;
  /// The place among them of each edge between two matches.
  std::map<Edge, std::size_t> places;

  /// Null for an edge that has not changed.
  const Difference* find(Edge edge) const {
    const std::size_t* place = lookup(places, edge);
    return place == nullptr ? nullptr : &differences[*place];
  }
  Difference& at(Edge edge) { return differences[places.at(edge)]; }

  /// The confirmed changes' edges, sorted.
  std::vector<Edge> confirmed() const;
  /// The side that has a changed edge; the new one if both have.
  Side side_of(Edge edge) const {
    return find(edge)->change == ChangeType::removed ? Side::old_ : Side::new_;
  }
};

/// Empty unless both sides show the relation. `of_symbols` is what comparing the declarations
/// found.
EdgeDiff diff_edges(const Sets& sets, Relation relation, const Roster& nodes,
                    const std::vector<const Difference*>& of_symbols);

/// Where there are no declarations to tell of it, an edge stands for the base that a class has
/// lost.
EdgeDiff with_lost_bases(EdgeDiff edges);

/// Gives each edge between symbols the file that declares the one that it starts from.
EdgeDiff with_declaring_files(EdgeDiff edges, const Sets& sets, const Roster& files);

} // namespace doxdiff

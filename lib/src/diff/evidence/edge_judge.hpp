#pragma once

#include "diff/align/roster.hpp"
#include "model/difference.hpp"

namespace doxdiff {

/// An edge that one side proves and the other does not.
struct LoneEdge {
  /// Between matches.
  Edge edge;
  Side side;
  /// What the other side says of it.
  Evidence evidence;
};

/// By the match that the edges start from.
using LoneEdges = std::map<NodeId, std::vector<LoneEdge>>;

/// The edges with their evidence. `of_symbols` is what comparing the declarations found.
LoneEdges judge_edges(LoneEdges edges, const Sets& sets, Relation relation, const Roster& nodes,
                      const std::vector<const Difference*>& of_symbols);

/// Whether `side` really has more includes with no name than the other. `named` are the same file's
/// other lone edges.
Evidence judge_unnamed_includes(const Sets& sets, const Roster& files, Side side,
                                std::span<const LoneEdge> named);

} // namespace doxdiff

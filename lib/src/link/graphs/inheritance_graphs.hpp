#pragma once

#include "cxx/symbol.hpp"
#include "link/deduce/graph_view.hpp"
#include "model/relation_graph.hpp"

namespace doxdiff {

/// What is known of a set's classes.
struct ClassFacts {
  NodeTable types;
  RelationGraph inherits;
  std::vector<Symbol> symbols;
};

/// The stated facts, with what inheritance and hierarchy graphs add: edges, the access of bases,
/// and which classes there are.
ClassFacts link_inheritance_graphs(const std::vector<GraphView>& views, ClassFacts stated);

} // namespace doxdiff

#pragma once

#include "model/node_table.hpp"

#include <doxdiff/graph_types.hpp>

namespace doxdiff {

// Which nodes a relation joins, and which relation a kind of picture draws.

Domain domain_of(Relation relation);
Domain domain_of(GraphKind kind);
Relation relation_of(GraphKind kind);

template <typename Value>
using PerRelation = EnumArray<Relation, Value, all_relations.size()>;

} // namespace doxdiff

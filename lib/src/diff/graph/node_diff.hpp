#pragma once

#include "diff/align/roster.hpp"
#include "model/difference.hpp"

namespace doxdiff {

/// The nodes that came, went or moved, and the roster with their evidence and causes.
struct NodeDiff {
  Roster roster;
  std::vector<Difference> differences;
};

NodeDiff diff_files(const Sets& sets, Roster files);

/// Finds from graphs alone which classes came or went.
NodeDiff diff_drawn_classes(const Sets& sets, Roster types);

/// Each class stands or falls with what comparing the declarations found.
Roster with_declared_classes(Roster types, const std::vector<const Difference*>& of_symbols);

/// Functions, directories and groups have no differences of their own. One that a side lacks is
/// known to be absent only where comparing the declarations found that.
Roster with_declared_functions(Roster nodes, const std::vector<const Difference*>& of_symbols);

} // namespace doxdiff

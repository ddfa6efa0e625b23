#pragma once

#include <doxdiff/change_set.hpp>

namespace doxdiff {

/// Makes the rule the change's first if it is the most serious so far, else one of the others.
void add_rule(Change& change, std::string_view rule);

/// The bump that the confirmed public changes call for.
Bump needed_bump(const std::vector<Change>& changes);

/// The most serious first, then by kind and name.
void sort_changes(std::vector<Change>& changes);

} // namespace doxdiff

#pragma once

#include <doxdiff/change_set.hpp>

#include <string>
#include <vector>

namespace doxdiff {

/// Throws Error unless each condition is "any", "breaking" or a rule's id.
void check_conditions(const std::vector<std::string>& conditions);

/// The confirmed changes, not accepted, that meet one of the conditions.
std::vector<const Change*> failing_changes(const ChangeSet& changes,
                                           const std::vector<std::string>& conditions);

} // namespace doxdiff

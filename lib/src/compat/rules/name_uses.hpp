#pragma once

#include "compat/rules/outcome.hpp"

namespace doxdiff {

/// Whether the ordinary uses of any old declaration hold, where users name it through `scope`.
Outcome check_uses(const Programs& programs, const Found& subject, const std::string& scope);

/// The same for each value of an enum that is there for its own sake, and not to count the others.
Outcome check_enumerators_of(const Programs& programs, const Symbol& owner);
Outcome check_enumerators_at(const Programs& programs, const Symbol& owner,
                             const std::vector<std::size_t>& places);

/// The scope through which users name the values of an enum.
std::string scope_of_values(const Symbol& owner);

} // namespace doxdiff

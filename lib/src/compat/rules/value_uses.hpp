#pragma once

#include "compat/rules/outcome.hpp"

namespace doxdiff {

/// Whether two expressions, each written in its side's scope, are known to give one value.
bool has_same_value(const Programs& programs, Both<std::string> expressions,
                    const Both<std::string>& scopes, const Both<Type>& types);

/// Whether an old variable, field, enumerator or macro can still be read as it was, and written
/// where it could be. `scope` is the class, namespace or enum through which users name it.
Outcome check_value(const Programs& programs, const Found& value, const std::string& scope);

} // namespace doxdiff

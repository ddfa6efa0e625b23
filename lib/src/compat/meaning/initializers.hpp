#pragma once

#include "compat/meaning/program.hpp"

namespace doxdiff {

/// The value as a braced list, where that gives an object of the type the same: `{1, 2}` for
/// `Point(1, 2)`. Any other value is returned as it is.
std::string as_initializer(const Program& program, const std::string& value, const Type& type,
                           const std::string& scope);

} // namespace doxdiff

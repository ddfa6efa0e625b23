#pragma once

#include "compat/rules/programs.hpp"

namespace doxdiff {

// What a class gets from the common bases that no set defines.

/// A base that nobody converts to, as it only forbids copies or gives typedefs that the class now
/// has itself.
bool is_spare_mixin(const Programs& programs, const Symbol& type, const TypeNode& base);

/// `what()`, or a constructor from a message where the class inherits its constructors.
bool comes_from_standard_exception(const Program& program, const Symbol& member,
                                   const std::string& scope);

} // namespace doxdiff

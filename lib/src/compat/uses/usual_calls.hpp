#pragma once

#include "compat/meaning/calls.hpp"

namespace doxdiff {

// The calls that users write for a function, which they name through `scope`.

/// With each number of arguments that it takes: as variables, as temporaries, and with a string
/// literal for each text.
std::vector<Call> usual_calls(const Program& program, const Found& function,
                              const std::string& scope);

/// With `nullptr` for one pointer, or a literal for one number.
std::vector<Call> calls_with_literals(const Program& program, const Found& function,
                                      const std::string& scope);

/// With all its arguments, as variables.
Call plain_call(const Program& program, const Found& function, const std::string& scope);

/// Whether users call it on an object.
bool is_called_on_object(const Symbol& function);

} // namespace doxdiff

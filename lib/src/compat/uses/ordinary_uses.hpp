#pragma once

#include "compat/meaning/program.hpp"

namespace doxdiff {

// What users write with an old declaration, for a compiler to try. Some will not compile even
// against the old headers. `scope` is the class or namespace through which users name it.

/// The first is the plainest, without which the others prove nothing.
std::vector<std::string> ordinary_uses(const Program& program, const Found& subject,
                                       const std::string& scope);

/// Of a function: its calls alone, with variables and with what people write in their place.
std::vector<std::string> calls_of(const Program& program, const Found& function,
                                  const std::string& scope);

/// Uses of the members of a function's result.
std::vector<std::string> result_uses(const Program& program, const Found& function,
                                     const std::string& scope);

/// Calls of a function template with types that its constraints may tell apart.
std::vector<std::string> calls_with_other_types(const Program& program, const Found& function,
                                                const std::string& scope);

} // namespace doxdiff

#pragma once

#include "support/containers.hpp"

#include <optional>

namespace doxdiff {

/// The value of a constant integer expression; empty when it is anything else.
std::optional<long long> evaluate(std::string_view expression,
                                  const StringMap<long long>& constants);

/// An initializer or a macro's body in one spelling, without line continuations and comments.
std::string code_of(std::string_view value);

} // namespace doxdiff

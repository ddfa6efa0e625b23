#pragma once

#include "cxx/tokens.hpp"
#include "cxx/type_node.hpp"

namespace doxdiff {

/// A type nested deeper than this is opaque.
inline constexpr int max_type_depth = 64;

/// The tree of a type that declares no name. Whatever is no type becomes an opaque node: a template
/// argument or a parameter by itself, and anything else with all around it.
TypeNode parse_type(TokenSpan tokens);

} // namespace doxdiff

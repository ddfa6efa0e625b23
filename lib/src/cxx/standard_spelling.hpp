#pragma once

#include "cxx/type_node.hpp"

namespace doxdiff {

/// An instance of a standard template as people write it: with no argument that is the default, and
/// as `std::string` for `std::basic_string<char>`. Its arguments must be so already.
TypeNode in_usual_spelling(TypeNode type);

} // namespace doxdiff

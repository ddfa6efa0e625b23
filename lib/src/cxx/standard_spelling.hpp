#pragma once

#include "cxx/type_node.hpp"

namespace doxdiff {

/// An instance of a standard template as people write it: with no argument that is the default, and
/// as `std::string` for `std::basic_string<char>`. Its arguments must be so already.
TypeNode in_usual_spelling(TypeNode type);

/// With `std::decay<T>::type` for `std::decay_t<T>`, `::value` likewise for `_v`, and no
/// `typename`.
std::string with_long_traits(std::string_view code);

} // namespace doxdiff

#pragma once

#include "compat/meaning/program.hpp"
#include "cxx/constant_expression.hpp"

namespace doxdiff {

/// The value of a standard name such as `INT_MAX`, on 64-bit Linux; empty for any other name.
std::optional<Number> standard_limit(std::string_view macro);

/// With each `std::numeric_limits<T>::max()` and its like replaced by the macro of the same value.
std::string with_limit_macros(const Program& program, const std::string& code,
                              std::string_view scope);

} // namespace doxdiff

#pragma once

#include "compat/meaning/program.hpp"
#include "cxx/constant_expression.hpp"

namespace doxdiff {

/// The number that an expression stands for where it is written in a scope, through macros,
/// constants and enumerators; empty where it is none, or is unknown.
std::optional<Number> number_of(const Program& program, std::string_view expression,
                                std::string_view scope);

/// The same for a constant, an enumerator or a macro.
std::optional<Number> number_of(const Program& program, const Found& constant);

/// The expression in one spelling, with the macros and the constants that it names replaced.
/// `T()`, `{}`, `NULL` and `nullptr` all give "0".
std::string plain_value(const Program& program, std::string_view expression,
                        std::string_view scope);

/// Whether it leads to a macro that the usual configuration does not define. The functions above
/// replace such a macro all the same, for the sake of what stands under the same `#if`.
bool names_absent_macro(const Program& program, std::string_view expression);

} // namespace doxdiff

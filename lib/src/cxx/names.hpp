#pragma once

#include <string>
#include <string_view>

namespace doxdiff {

// Qualified names, taken apart and put together.

std::string qualify(std::string_view scope, std::string_view name);

/// Splits at the last "::" outside brackets: "a::b<c::d>" gives "a" and "b<c::d>".
std::pair<std::string_view, std::string_view> split_scope(std::string_view qualified);

/// "a::b<c>" gives "a::b".
std::string_view without_arguments(std::string_view name);

/// Whether `ending` is the last whole components of a path, or the last scopes of a qualified name.
bool name_ends_with(std::string_view name, std::string_view ending);

/// The word by which a symbol's name shows in code: "operator" for "operator==", "x" for "pos.x".
std::string_view word_of(std::string_view name);

} // namespace doxdiff

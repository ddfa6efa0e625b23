#pragma once

#include <string>
#include <string_view>

namespace doxdiff {

/// A header's text without its comments and indentation, with each run of spaces as one. Every line
/// keeps its number, and the result is safe to print.
std::string bare_code(std::string_view text);

/// The length of the string or character literal at `at`, a raw one too; 0 where it does not end.
std::size_t literal_length(std::string_view text, std::size_t at);

/// The next line end from `at` on that is not inside a raw string.
std::size_t end_of_line(std::string_view code, std::size_t at);

} // namespace doxdiff

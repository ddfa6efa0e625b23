#pragma once

#include "cxx/symbol.hpp"

#include <string>
#include <vector>

namespace doxdiff {

/// The words of a name in lower case, cut to their stems. "get", "is" and "has" are one word.
std::vector<std::string> stems_of(std::string_view name);

/// The stems of what a symbol's brief description says, sorted, without the words that any sentence
/// has.
std::vector<std::string> topics_of(const Symbol& symbol);

/// Whether it says only how something is reached, as "get" and "set" do.
bool is_accessor(std::string_view stem);

/// The part of two sorted lists that they share, from 0 to 1.
double overlap(const std::vector<std::string>& a, const std::vector<std::string>& b);

} // namespace doxdiff

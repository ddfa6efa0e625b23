#pragma once

#include "cxx/scan/configuration.hpp"

namespace doxdiff {

/// Bare code with only its directives, and a mark on each other line that has code.
std::string outline_of(std::string_view code);

/// The lines that the preprocessor passes on in the usual configuration, without what they include.
std::size_t count_compiled_lines(std::string_view code, const LexedCode& lexed,
                                 const Configuration& configuration);

} // namespace doxdiff

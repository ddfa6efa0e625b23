#pragma once

#include "cxx/placement.hpp"
#include "cxx/tokens.hpp"

#include <optional>

namespace doxdiff {

/// What the attributes of a declaration say.
struct Attributes {
  /// The message; unset when it is not deprecated.
  std::optional<std::string> deprecation;
  /// Those of alignment and packing, and `_Atomic`.
  std::string layout;
  /// As far as attributes tell.
  Linkage linkage;
  /// It has one of the compilers' own words for `inline`.
  bool is_inline = false;
};

/// How many tokens the attribute at the start takes; 0 where none starts.
std::size_t attribute_length(TokenSpan tokens);

/// Takes every attribute out of the tokens. Those of parameters say nothing of the whole.
Attributes take_attributes(Tokens& tokens);

/// Whether a macro's name says that it deprecates, and not that it silences such warnings.
bool names_deprecation(std::string_view macro);

/// Whether the name of a macro whose definition is unknown says that it declares nothing.
bool names_decoration(std::string_view macro);

} // namespace doxdiff

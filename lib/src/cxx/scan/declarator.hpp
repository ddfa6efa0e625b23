#pragma once

#include "cxx/tokens.hpp"

#include <optional>

namespace doxdiff {

/// A function's, a variable's or a typedef's declaration, cut at its name.
struct Declarator {
  /// With the specifiers.
  Tokens type;
  /// How much of `type` a further declarator after a comma shares.
  std::size_t shared = 0;
  /// Without it there are only specifiers, as a constructor has.
  bool has_type = false;
  /// Empty for a bit-field that has none.
  TokenSpan name;
  Tokens suffix;
  bool is_function = false;
  /// The unknown macros that were left out, each with its arguments.
  std::vector<TokenSpan> macros;
};

/// Finds the name in a declaration of one thing, without attributes or a template's header. It
/// tells macros whose definitions are unknown by their place and their capitals. Empty for anything
/// else.
std::optional<Declarator> find_declarator(TokenSpan words, std::string_view class_name);

} // namespace doxdiff

#pragma once

#include "cxx/symbol.hpp"

namespace doxdiff {

/// A declaration, cut at its name.
struct DeclarationParts {
  SymbolKind kind = SymbolKind::function;
  /// With the specifiers.
  TokenSpan type;
  /// May be qualified.
  TokenSpan name;
  /// What follows the name: "(int a) const", "[4]", ")(int)".
  TokenSpan arguments;
};

/// Equal declarations give equal symbols, whatever they were read from.
Symbol make_symbol(const DeclarationParts& parts);

/// Parses "typename T, int N = 2".
std::vector<Parameter> parse_template_parameters(TokenSpan list);

/// Notes what a macro around a declaration says, going by its name.
void apply_macro(Symbol& symbol, std::string_view macro, TokenSpan arguments);

} // namespace doxdiff

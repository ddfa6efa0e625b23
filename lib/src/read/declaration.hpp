#pragma once

#include "cxx/symbol.hpp"

#include <string_view>
#include <vector>

namespace doxdiff {

/// Bracket matching is not linear on hostile text.
inline constexpr std::size_t longest_declaration = 8192;

/// A member in the pieces that every Doxygen format gives.
struct Declaration {
  SymbolKind kind = SymbolKind::function;
  std::string_view type;
  /// May be qualified.
  std::string_view name;
  /// What follows the name: "(int a) const", "[4]", ")(int)".
  std::string_view arguments;
};

/// Parses all formats alike, so that equal declarations give equal symbols. Where Doxygen took a
/// macro before the declaration for its name, the real declaration is recovered.
Symbol parse_declaration(const Declaration& declaration);

/// Parses "typename T, int N = 2".
std::vector<Parameter> parse_template_parameters(std::string_view list);

/// Takes the last parameter list and any requires clause from "template<...> template<...>".
void apply_template_header(Symbol& symbol, std::string_view header);

/// Reads "template<...> concept Name = ...".
void apply_concept_definition(Symbol& symbol, std::string_view definition);

/// The value in "= 1", "{1}" or "1".
std::string initializer_text(std::string_view text);

} // namespace doxdiff

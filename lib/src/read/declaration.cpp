#include "read/declaration.hpp"

#include "cxx/declaration.hpp"
#include "doxygen/spelling.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

Tokens bounded_tokens(std::string_view text) {
  return with_typename_apart(tokenize(text.substr(0, longest_declaration)));
}

bool marks_unnamed_type(std::string_view token) {
  return token.front() == '@' || token.front() == '"' || token == "{" || token == "}" ||
         token.starts_with("__unnamed");
}

/// Reads `MACRO("why") void real(int)`, which Doxygen lists as a function named MACRO.
std::optional<Symbol> recover_garbled(const Symbol& listed, TokenSpan arguments) {
  if (!looks_like_macro(listed.name) || arguments.empty() || arguments.front() != "(") {
    return std::nullopt;
  }
  const TokenSpan real = after(arguments, closing_bracket(arguments, 0));
  std::size_t name = find_outside_brackets(real, "operator");
  std::size_t paren = find_outside_brackets(real, "(");
  if (name < paren) {
    const auto from = real.begin() + static_cast<std::ptrdiff_t>(std::min(name + 2, real.size()));
    paren = static_cast<std::size_t>(std::find(from, real.end(), "(") - real.begin());
  } else if (paren > 0 && paren < real.size()) {
    name = paren - 1 - (paren > 1 && real[paren - 2] == "~" ? 1 : 0);
  }
  if (paren >= real.size() || name >= paren ||
      !is_identifier(real[real[name] == "~" ? name + 1 : name]) ||
      is_one_of(real[name], {"noexcept", "throw", "decltype", "requires", "__attribute__"}) ||
      looks_like_macro(real[name])) {
    return std::nullopt;
  }
  Symbol symbol = make_symbol({SymbolKind::function, real.first(name),
                               real.subspan(name, paren - name), real.subspan(paren)});
  // In `EXPORT(int) f()` the macro holds the type.
  const TokenSpan held = inside(arguments, 0);
  if (symbol.type == Type() && !held.empty() && is_identifier(held.front()) &&
      !symbol.name.starts_with('~') && !contains(lower_case(listed.name), "deprecated")) {
    symbol.type = make_symbol({SymbolKind::variable, held, {}, {}}).type;
    symbol.traits.set(Trait::wrapped_type);
  }
  if (!symbol.deprecation) {
    apply_macro(symbol, listed.name, inside(arguments, 0));
  }
  symbol.traits = symbol.traits | listed.traits | Traits{Trait::garbled};
  symbol.unknown = symbol.unknown | listed.unknown;
  symbol.deprecation = symbol.deprecation ? symbol.deprecation : listed.deprecation;
  symbol.value = listed.name;
  return symbol;
}

} // namespace

Symbol parse_declaration(const Declaration& declaration) {
  const bool is_too_long = std::max({declaration.type.size(), declaration.name.size(),
                                     declaration.arguments.size()}) > longest_declaration;
  const Tokens type = bounded_tokens(declaration.type);
  const Tokens name = bounded_tokens(declaration.name);
  const Tokens arguments = bounded_tokens(declaration.arguments);
  if (declaration.kind == SymbolKind::function && name.size() == 1 && looks_like_macro(name[0])) {
    if (auto real = recover_garbled(make_symbol({declaration.kind, type, name, {}}), arguments)) {
      real->traits.set(Trait::too_long, is_too_long);
      return std::move(*real);
    }
  }
  Symbol symbol = make_symbol({declaration.kind, type, name, arguments});
  if (symbol.type && symbol.type->spelling().find_first_of("@\"{}_") != std::string::npos &&
      any_of(symbol.type->tokens(), marks_unnamed_type) && !has(arguments, "->")) {
    symbol.type.reset();
  }
  symbol.traits.set(Trait::too_long, is_too_long);
  return symbol;
}

std::vector<Parameter> parse_template_parameters(std::string_view list) {
  return parse_template_parameters(TokenSpan(bounded_tokens(list)));
}

void apply_template_header(Symbol& symbol, std::string_view header) {
  symbol.traits.set(Trait::too_long,
                    symbol.is(Trait::too_long) || header.size() > longest_declaration);
  const Tokens all = bounded_tokens(header);
  TokenSpan tokens = all;
  while (tokens.size() > 2 && tokens[0] == "template" && tokens[1] == "<") {
    symbol.template_parameters = parse_template_parameters(inside(tokens, 1));
    tokens = after(tokens, closing_bracket(tokens, 1));
  }
  if (!tokens.empty() && tokens.front() == "requires") {
    symbol.constraint = respell_type(Tokens{tokens.begin() + 1, tokens.end()});
  }
}

void apply_concept_definition(Symbol& symbol, std::string_view definition) {
  apply_template_header(symbol, definition);
  const Tokens tokens = bounded_tokens(definition);
  const auto equals = std::find(std::ranges::find(tokens, "concept"), tokens.end(), "=");
  if (equals != tokens.end()) {
    symbol.constraint = respell_type(Tokens{equals + 1, tokens.end()});
  } else {
    symbol.constraint.reset();
  }
}

std::string initializer_text(std::string_view text) {
  text = trim(text);
  consume_prefix(text, "=");
  return std::string(trim(text));
}

} // namespace doxdiff

#include "cxx/declaration.hpp"

#include "cxx/names.hpp"
#include "cxx/type_spelling.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

bool is_type_prefix(std::string_view token) {
  return is_one_of(
      token, {"const", "volatile", "struct", "class", "enum", "union", "typename", "register"});
}

/// The place of the declared name in a parameter; `tokens.size()` when it has none.
std::size_t name_place(TokenSpan tokens) {
  std::size_t end = std::min(find_outside_brackets(tokens, "["), tokens.size());
  const std::size_t paren = find_outside_brackets(tokens, "(");
  if (paren < end && (has(inside(tokens, paren), "*") || has(inside(tokens, paren), "&")) &&
      closing_bracket(tokens, paren) + 1 < tokens.size() &&
      is_one_of(tokens[closing_bracket(tokens, paren) + 1], {"(", "["})) {
    end = paren + 1 + find_outside_brackets(inside(tokens, paren), "[");
  }
  // A parameter may be written as a function: `int compare(int, int)`.
  if (paren < end && end == tokens.size() && paren > 0 && !looks_like_macro(tokens[paren - 1]) &&
      tokens[paren - 1] != "decltype" && !tokens[paren - 1].starts_with("__attr") &&
      closing_bracket(tokens, paren) + 1 == end) {
    end = paren;
  }
  const bool named = end >= 2 && is_identifier(tokens[end - 1]) &&
                     !is_builtin_type(tokens[end - 1]) && !is_type_prefix(tokens[end - 1]) &&
                     tokens[end - 2] != "::" && !all_of(tokens.first(end - 1), is_type_prefix);
  return named ? end - 1 : tokens.size();
}

void drop_attributes(Tokens& tokens) {
  for (std::size_t i = 0; i + 1 < tokens.size();) {
    const bool standard = tokens[i] == "[" && tokens[i + 1] == "[";
    if (standard || (tokens[i + 1] == "(" &&
                     is_one_of(tokens[i], {"__attribute__", "__declspec", "alignas"}))) {
      const std::size_t end =
          std::min(closing_bracket(tokens, standard ? i : i + 1) + 1, tokens.size());
      tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(i),
                   tokens.begin() + static_cast<std::ptrdiff_t>(end));
    } else {
      ++i;
    }
  }
}

enum class ParameterOf { function, template_ };

Parameter parse_parameter(TokenSpan whole, ParameterOf owner) {
  const std::size_t equals = find_outside_brackets(whole, "=");
  Tokens tokens(whole.begin(), whole.begin() + static_cast<std::ptrdiff_t>(equals));
  drop_attributes(tokens);
  Parameter parameter{{}, {}, spell(after(whole, equals))};
  std::ranges::replace(tokens, std::string_view("class"), std::string_view("typename"));
  const bool is_type =
      owner == ParameterOf::template_ && has(tokens, "typename") && !has(tokens, "::");
  std::size_t name = name_place(tokens);
  if (is_type) {
    name = is_identifier(tokens.back()) && tokens.back() != "typename" ? tokens.size() - 1
                                                                       : tokens.size();
  }
  if (name < tokens.size()) {
    parameter.name = tokens[name];
    tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(name));
  }
  parameter.type = Type(is_type ? spell(tokens) : spell_type(std::move(tokens)));
  return parameter;
}

std::vector<Parameter> parse_parameters(TokenSpan list, ParameterOf owner) {
  std::vector<Parameter> parameters;
  if (list.size() != 1 || list.front() != "void") {
    for (const TokenSpan piece : split_at_commas(list)) {
      parameters.push_back(parse_parameter(piece, owner));
    }
  }
  return parameters;
}

/// Moves the specifiers and macros before a type into the symbol, and returns the type.
Tokens take_specifiers(Symbol& symbol, Tokens tokens) {
  static const StringMap<Trait> specifiers{
      {"static", Trait::static_},       {"virtual", Trait::virtual_},
      {"explicit", Trait::explicit_},   {"constexpr", Trait::constexpr_},
      {"consteval", Trait::constexpr_}, {"mutable", Trait::mutable_}};
  drop_attributes(tokens);
  Tokens type;
  bool has_name = false;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::string_view token = tokens[i];
    const bool called = i + 1 < tokens.size() && tokens[i + 1] == "(";
    const std::size_t last = called ? closing_bracket(tokens, i + 1) : i;
    // Java and C# put these before the type.
    if (symbol.kind == SymbolKind::function && is_one_of(token, {"final", "sealed"}) &&
        i + 1 < tokens.size() && is_identifier(tokens[i + 1])) {
      symbol.traits.set(Trait::final_);
    }
    if (const Trait* trait = lookup(specifiers, token)) {
      symbol.traits.set(*trait);
      i = token == "explicit" ? last : i;
    } else if (looks_like_macro(token) && !has_name && last + 1 < tokens.size() &&
               is_identifier(tokens[last + 1]) &&
               (tokens[last + 1] != "const" ||
                (last + 2 < tokens.size() && is_identifier(tokens[last + 2])))) {
      apply_macro(symbol, token, called ? inside(tokens, i + 1) : TokenSpan());
      i = last;
    } else if (!is_one_of(token,
                          {"inline", "extern", "friend", "typedef", "constinit", "thread_local",
                           "override", "final", "def", "\"C\"", "\"C++\""})) {
      has_name = has_name || !is_type_prefix(token);
      type.push_back(token);
    }
  }
  return type;
}

void apply_trailer(Symbol& symbol, TokenSpan tokens) {
  static const StringMap<Trait> words{
      {"const", Trait::const_},   {"volatile", Trait::volatile_}, {"&", Trait::lvalue},
      {"&&", Trait::rvalue},      {"override", Trait::override_}, {"final", Trait::final_},
      {"delete", Trait::deleted}, {"default", Trait::defaulted},  {"0", Trait::pure}};
  const auto clause = [&](std::size_t from) {
    std::size_t end = tokens.size();
    for (const std::string_view stop : {"=", "override", "final", "requires"}) {
      end = std::min(end, from + find_outside_brackets(tokens.subspan(from), stop));
    }
    return tokens.subspan(from, end - from);
  };
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::string_view token = tokens[i];
    const bool called = i + 1 < tokens.size() && tokens[i + 1] == "(";
    const TokenSpan arguments = called ? inside(tokens, i + 1) : TokenSpan();
    if (token == "->" || token == "requires") {
      const TokenSpan text = clause(i + 1);
      const std::string spelled = spell_type(Tokens(text.begin(), text.end()));
      if (token == "->") {
        symbol.type = Type(spelled);
      } else {
        symbol.constraint = spelled;
      }
      i += text.size();
      continue;
    }
    if (const Trait* trait = lookup(words, token)) {
      symbol.traits.set(*trait);
    } else if (token == "noexcept") {
      const std::string condition = spell(arguments);
      symbol.traits.set(Trait::noexcept_, condition != "false");
      symbol.noexcept_condition = is_one_of(condition, {"true", "false"}) ? "" : condition;
    } else if (token == "throw") {
      symbol.traits.set(Trait::noexcept_, arguments.empty());
    } else {
      apply_macro(symbol, token, arguments);
    }
    i += called ? arguments.size() + 2 : 0;
  }
}

void set_name(Symbol& symbol, TokenSpan tokens) {
  const std::string qualified = spell(tokens);
  const auto [scope, name] = split_scope(qualified);
  symbol.scope = scope;
  symbol.name = name;
  if (!name.starts_with("operator") || name.size() == 8 || is_word(name[8])) {
    return;
  }
  const std::string_view what = trim(name.substr(8));
  if (is_identifier(what)) {
    // Some versions leave out the template arguments of a conversion's type.
    symbol.name = "operator " + std::string(without_arguments(spell_type(tokenize(what))));
  } else {
    std::erase(symbol.name, ' ');
  }
}

void parse_function(Symbol& symbol, TokenSpan arguments) {
  if (arguments.empty() || arguments.front() != "(") {
    return;
  }
  const std::size_t close = closing_bracket(arguments, 0);
  symbol.parameters = parse_parameters(inside(arguments, 0), ParameterOf::function);
  apply_trailer(symbol, after(arguments, close));
  if (close == arguments.size()) {
    symbol.traits.set(Trait::cut_parameters);
    for (const Trait trait : {Trait::const_, Trait::volatile_, Trait::lvalue, Trait::rvalue,
                              Trait::pure, Trait::noexcept_, Trait::final_, Trait::deleted}) {
      symbol.unknown.set(trait);
    }
  }
  // A constructor has no type, so that what stands there is a macro.
  if (symbol.type && looks_like_macro(symbol.type->spelling()) &&
      (symbol.name.starts_with('~') || symbol.name.starts_with("operator "))) {
    apply_macro(symbol, symbol.type->spelling(), {});
    symbol.type = Type();
  }
}

} // namespace

void apply_macro(Symbol& symbol, std::string_view macro, TokenSpan arguments) {
  const std::string name = lower_case(macro);
  if (contains(name, "deprecated") && !contains(name, "no_deprecat")) {
    std::string message;
    for (const TokenSpan argument : split_at_commas(arguments)) {
      std::string text;
      for (std::string_view token : argument) {
        if (consume_prefix(token, "\"")) {
          consume_suffix(token, "\"");
        }
        text += token;
      }
      message += message.empty() ? text : " (" + text + ")";
    }
    symbol.deprecation = message;
  }
  if (contains(name, "constexpr") || contains(name, "consteval")) {
    symbol.unknown.set(Trait::constexpr_);
  }
  if (contains(name, "noexcept") || contains(name, "nothrow")) {
    symbol.unknown.set(Trait::noexcept_);
  }
}

Symbol make_symbol(const DeclarationParts& parts) {
  Symbol symbol;
  symbol.kind = parts.kind;
  set_name(symbol, parts.name);
  if (parts.kind == SymbolKind::macro) {
    symbol.traits.set(Trait::function_like, !parts.arguments.empty());
    for (const TokenSpan piece :
         split_at_commas(parts.arguments.empty() ? TokenSpan() : inside(parts.arguments, 0))) {
      symbol.parameters.push_back({{}, spell(piece), {}});
    }
    return symbol;
  }
  Tokens type = take_specifiers(symbol, {parts.type.begin(), parts.type.end()});
  if (parts.kind != SymbolKind::function) {
    type.insert(type.end(), parts.arguments.begin(), parts.arguments.end());
    drop_attributes(type);
  }
  symbol.type = Type(spell_type(std::move(type)));
  if (parts.kind == SymbolKind::function) {
    parse_function(symbol, parts.arguments);
  }
  return symbol;
}

std::vector<Parameter> parse_template_parameters(TokenSpan list) {
  return parse_parameters(list, ParameterOf::template_);
}

} // namespace doxdiff

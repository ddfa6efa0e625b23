#include "compat/meaning/values.hpp"

#include "compat/meaning/standard_limits.hpp"
#include "compat/meaning/standard_types.hpp"
#include "cxx/scan/heads.hpp"
#include "cxx/scan/macro.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

using Value = std::optional<Number>;

class ValueFinder {
public:
  explicit ValueFinder(const Program& program) : m_program(program) {}

  Value of_expression(std::string_view expression, std::string_view scope) {
    const std::string code =
        with_builtin_casts(with_limit_macros(m_program, expanded(expression), scope), scope);
    return evaluate_number(tokenize(code), [&](std::string_view name) {
      const Lookup lookup = m_program.look_up_from(scope, name);
      return lookup.found.size() == 1 ? of_constant(lookup.found.front())
             : lookup.found.empty()   ? standard_limit(name)
                                      : std::nullopt;
    });
  }

  Value of_constant(const Found& found) {
    const Symbol& symbol = *found.symbol;
    if (--m_steps_left < 0 || (symbol.kind == SymbolKind::variable && !is_constant(symbol))) {
      return std::nullopt;
    }
    if (symbol.kind != SymbolKind::enumerator) {
      return symbol.value && !symbol.is(Trait::function_like) && symbol.kind != SymbolKind::function
                 ? of_expression(*symbol.value, symbol.scope)
                 : std::nullopt;
    }
    const Symbol* written = &symbol;
    while (written != found.owner->enumerators.data() && written->value == "") {
      --written;
    }
    if (!written->value || (found.owner->is(Trait::uncounted) && symbol.value == "")) {
      return std::nullopt;
    }
    const Symbol& owner = *found.owner;
    const std::string scope = owner.name.empty() ? owner.scope : owner.qualified_name();
    Value value = written->value == "" ? Number() : of_expression(*written->value, scope);
    if (value) {
      value->bits += static_cast<unsigned long long>(&symbol - written);
    }
    return value;
  }

  /// With the macros replaced. `scope` is given where constants are to be replaced too.
  std::string expanded(std::string_view expression, std::optional<std::string_view> scope = {}) {
    const std::string code = code_of(expression);
    const Tokens tokens = tokenize(code);
    std::string text;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      const Symbol* macro =
          is_identifier(tokens[i]) && !has(m_active, tokens[i]) && --m_steps_left > 0
              ? m_program.macro_named(tokens[i])
              : nullptr;
      const bool called = i + 1 < tokens.size() && tokens[i + 1] == "(";
      const Lookup named = macro == nullptr && scope && tokens.size() == 1 && m_steps_left > 0
                               ? m_program.look_up_from(*scope, tokens[i])
                               : Lookup();
      if (macro != nullptr && macro->value && (called || !macro->is(Trait::function_like))) {
        const TokenSpan list =
            macro->is(Trait::function_like) ? inside(tokens, i + 1) : TokenSpan();
        const std::string body = with_arguments(*macro, list);
        i += macro->is(Trait::function_like) ? list.size() + 2 : 0;
        m_took_absent_macro =
            m_took_absent_macro ||
            (macro->is_scanned() &&
             any_of(macro->placement->conditions, std::mem_fn(&Condition::is_ruled_out)));
        m_active.emplace_back(macro->name);
        text += expanded(body, scope) + " ";
        m_active.pop_back();
      } else if (named.found.size() == 1 && is_constant(*named.found[0].symbol) &&
                 !named.found[0].symbol->value.value_or("").empty()) {
        text += expanded(*named.found[0].symbol->value, named.found[0].symbol->scope);
      } else {
        text.append(tokens[i]).append(
            i + 1 < tokens.size() && tokens[i].end() == tokens[i + 1].begin() ? "" : " ");
      }
    }
    return text;
  }

  bool took_absent_macro() const { return m_took_absent_macro; }

private:
  /// The evaluator knows only the built-in types, so an enum or an alias gives way to one.
  std::string with_builtin_casts(const std::string& code, std::string_view scope) const {
    const Tokens tokens = tokenize(code);
    std::string text;
    std::size_t copied = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      const std::size_t end =
          is_identifier(tokens[i]) && !is_builtin_type(tokens[i]) && tokens[i] != "static_cast"
              ? end_of_name(tokens, i)
              : i;
      if (end <= i) {
        continue;
      }
      const bool may_be_cast = end < tokens.size() && is_one_of(tokens[end], {">", ")", "(", "{"});
      const TypeNode type =
          may_be_cast ? m_program.resolve(
                            {TypeNode::Kind::name, spell(TokenSpan(tokens).subspan(i, end - i))},
                            {.kind = SymbolKind::variable, .scope = std::string(scope)})
                      : TypeNode();
      const Symbol* defined = m_program.definition_of(type).symbol;
      if (type.kind == TypeNode::Kind::builtin ||
          (defined != nullptr && defined->kind == SymbolKind::enum_)) {
        text +=
            code.substr(copied, static_cast<std::size_t>(tokens[i].data() - code.data()) - copied);
        text += defined != nullptr                                    ? "int"
                : !type.text.ends_with("_t")                          ? type.text
                : type.text.starts_with('u') || type.text == "size_t" ? "unsigned long"
                                                                      : "long";
        copied =
            static_cast<std::size_t>(tokens[end - 1].data() - code.data()) + tokens[end - 1].size();
      }
      i = end - 1;
    }
    return text + code.substr(copied);
  }

  static bool is_constant(const Symbol& variable) {
    const bool is_shared = !variable.is(Trait::member) || variable.is(Trait::static_);
    return variable.kind == SymbolKind::variable && is_shared &&
           (variable.is(Trait::constexpr_) || variable.known_type().tree().is_const);
  }

  static std::string with_arguments(const Symbol& symbol, TokenSpan list) {
    const std::string code = code_of(*symbol.value);
    const Tokens body = tokenize(code);
    Macro macro{.name = symbol.name, .parameters = Tokens(), .body = body};
    for (const Parameter& parameter : symbol.parameters) {
      std::string_view name = parameter.name;
      macro.is_variadic = consume_suffix(name, "...");
      macro.parameters->push_back(name.empty() ? "__VA_ARGS__" : name);
    }
    std::deque<std::string> storage;
    return symbol.parameters.empty()
               ? code
               : as_written(substitute(macro, macro_arguments(list), storage));
  }

  const Program& m_program;
  std::vector<std::string_view> m_active;
  bool m_took_absent_macro = false;
  /// Names may stand for each other in circles, and by a power.
  int m_steps_left = 400;
};

/// Any other standard name may be a function's.
bool is_standard_type(TokenSpan name) {
  const TypeNode type = Type(spell(name)).tree();
  return standard_class(type) != nullptr || standard_alias(type.text, false) ||
         is_one_of(standard_name(type),
                   {"allocator", "less", "hash", "equal_to", "default_delete", "locale"});
}

/// `(std::max)(a, b)` is only written so to keep a macro out.
Tokens with_bare_callees(const Tokens& tokens) {
  Tokens bare;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const bool may_open =
        tokens[i] == "(" && i + 1 < tokens.size() && (i == 0 || !is_identifier(tokens[i - 1]));
    const std::size_t end = may_open ? end_of_name(tokens, i + 1) : 0;
    if (end > i + 1 && end + 1 < tokens.size() && tokens[end] == ")" && tokens[end + 1] == "(") {
      const TokenSpan name = inside(tokens, i);
      bare.insert(bare.end(), name.begin(), name.end());
      i = end;
    } else {
      bare.push_back(tokens[i]);
    }
  }
  return bare;
}

/// The one literal that adjacent ones make; empty where the tokens are anything else.
std::string joined_literal(TokenSpan tokens) {
  std::string text;
  for (const std::string_view token : tokens) {
    if (token.size() < 2 || !token.starts_with('"') || !token.ends_with('"')) {
      return {};
    }
    text += with_plain_characters(token.substr(1, token.size() - 2));
  }
  return tokens.empty() ? text : '"' + text + '"';
}

} // namespace

Value number_of(const Program& program, std::string_view expression, std::string_view scope) {
  return ValueFinder(program).of_expression(expression, scope);
}

Value number_of(const Program& program, const Found& constant) {
  return ValueFinder(program).of_constant(constant);
}

bool names_absent_macro(const Program& program, std::string_view expression) {
  ValueFinder finder(program);
  finder.expanded(expression);
  return finder.took_absent_macro();
}

std::string plain_value(const Program& program, std::string_view expression,
                        std::string_view scope) {
  const std::string code = ValueFinder(program).expanded(expression, scope);
  const Tokens all = with_bare_callees(tokenize(code));
  TokenSpan tokens = all;
  while (tokens.size() > 2 && is_one_of(tokens[0], {"(", "{"}) &&
         closing_bracket(tokens, 0) + 1 == tokens.size() &&
         split_at_commas(inside(tokens, 0)).size() == 1) {
    tokens = inside(tokens, 0);
  }
  if (std::string literal = joined_literal(tokens); !literal.empty()) {
    return literal;
  }
  const std::string text = spell(tokens);
  const std::size_t name = end_of_name(tokens, 0);
  const Lookup named =
      name == 0 ? Lookup() : program.look_up_from(scope, spell(tokens.first(name)));
  const bool names_function = any_of(
      named.found, [](const Found& found) { return found.symbol->kind == SymbolKind::function; });
  const bool is_type =
      !names_function && (!named.found.empty() || is_standard_type(tokens.first(name)) ||
                          (name > 0 && is_builtin_type(tokens[0])));
  const bool is_empty =
      tokens.size() == name + 2 && (tokens[name] == "{" || (tokens[name] == "(" && is_type));
  return is_empty || is_one_of(text, {"NULL", "nullptr", "false", "0L", "std::nullopt"}) ||
                 without_spaces(text) == "(void*)0"
             ? "0"
             : text;
}

} // namespace doxdiff

#include "cxx/scan/declared.hpp"

#include "cxx/declaration.hpp"
#include "cxx/names.hpp"
#include "cxx/scan/declarator.hpp"
#include "cxx/type_spelling.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

void apply_attributes(Symbol& symbol, const Attributes& attributes,
                      const std::vector<TokenSpan>& macros) {
  for (const TokenSpan macro : macros) {
    if (names_deprecation(macro.front()) || !contains(lower_case(macro.front()), "deprecat")) {
      apply_macro(symbol, macro.front(),
                  macro.size() > 2 && macro[1] == "(" ? inside(macro, 1) : TokenSpan());
    }
  }
  symbol.deprecation = attributes.deprecation ? attributes.deprecation : symbol.deprecation;
  symbol.traits.set(Trait::marked_deprecated, symbol.deprecation.has_value());
}

void apply_headers(Symbol& symbol, const TemplateHeaders& headers) {
  symbol.template_parameters =
      parse_template_parameters(headers.lists.empty() ? TokenSpan() : headers.lists.back());
  if (!symbol.constraint) {
    symbol.constraint = spell_type({headers.constraint.begin(), headers.constraint.end()});
  }
}

/// Whether the parentheses after a name are an initializer, as one of their items can be no
/// parameter: it starts as no type does, or it is a call such as `limits::max()`.
bool holds_values(TokenSpan suffix) {
  const auto starts_value = [](TokenSpan item) {
    return !item.empty() && !is_identifier(item[0]) && !is_one_of(item[0], {")", "::", "..."});
  };
  const auto is_call = [](TokenSpan item) {
    const std::size_t end = end_of_name(item, 0);
    return end > 2 && end + 2 == item.size() && item[end - 2] == "::" && item[end] == "(";
  };
  if (suffix.size() < 2 || suffix[0] != "(") {
    return false;
  }
  const bool ends_there = closing_bracket(suffix, 0) + 1 == suffix.size();
  return starts_value(suffix.subspan(1)) ||
         (ends_there && any_of(split_at_commas(inside(suffix, 0)), is_call));
}

Symbol variable_of(const Declarator& declarator, SymbolKind kind) {
  const TokenSpan suffix = declarator.suffix;
  const std::size_t equals = find_outside_brackets(suffix, "=");
  const std::size_t value = declarator.is_function && kind == SymbolKind::variable
                                ? 0
                                : std::min(equals, find_outside_brackets(suffix, "{"));
  const std::size_t colon = std::min(find_outside_brackets(suffix, ":"), value);
  std::size_t end = colon;
  while (end > 0 && looks_like_macro(suffix[end - 1])) {
    --end;
  }
  Symbol symbol = make_symbol({kind, declarator.type, declarator.name, suffix.first(end)});
  if (kind == SymbolKind::variable) {
    symbol.bit_width = as_written(after(suffix.first(value), colon));
    symbol.value = as_written(value == equals ? after(suffix, value) : suffix.subspan(value));
  }
  return symbol;
}

Symbol function_of(const Declarator& declarator, const Statement& statement) {
  Symbol symbol =
      make_symbol({SymbolKind::function, declarator.type, declarator.name, declarator.suffix});
  const auto keyword = std::ranges::find(declarator.type, "explicit");
  if (declarator.type.end() - keyword > 2 && keyword[1] == "(") {
    symbol.traits.set(Trait::explicit_, keyword[2] == "true");
    symbol.unknown.set(Trait::explicit_, !is_one_of(keyword[2], {"true", "false"}));
  }
  symbol.traits.set(Trait::virtual_,
                    symbol.traits.meets({Trait::virtual_, Trait::override_, Trait::final_}));
  const bool says_inline = has(declarator.type, "inline") || statement.attributes.is_inline;
  symbol.traits.set(Trait::inline_, says_inline);
  symbol.unknown.set(Trait::inline_,
                     !says_inline && (statement.has_macro || !declarator.macros.empty()));
  symbol.traits.set(Trait::defined, statement.end == Statement::End::brace);
  symbol.traits.set(Trait::friend_, has(declarator.type, "friend"));
  return symbol;
}

class StatementParser {
public:
  StatementParser(const Statement& statement, TokenSpan words, std::string_view class_name)
      : m_statement(statement), m_headers(without_template_headers(words)),
        m_class_name(class_name) {}

  Declared parse() {
    TokenSpan words = m_headers.rest;
    // Macros before a keyword stand by themselves.
    const auto keyword = std::ranges::find_if(words, [](std::string_view word) {
      return is_one_of(word, {"using", "typedef", "namespace", "static_assert", "template",
                              "friend", "concept", "class", "struct", "enum", "union"});
    });
    if (const TokenSpan lead(words.begin(), keyword);
        is_only_macros(lead) && !names_constructor(lead) &&
        (keyword != words.end() || !declares_in_capitals(lead))) {
      m_result.calls = calls_among(lead);
      m_lead = lead;
      words = words.subspan(lead.size());
    }
    if (words.size() > 2 && words[0] == "using" && is_one_of(words[1], {"namespace", "enum"})) {
      m_result.nominated = spell(words.subspan(2));
    } else if (!words.empty() && !declares_nothing(words)) {
      parse_declaration(words);
    }
    return std::move(m_result);
  }

private:
  bool names_constructor(TokenSpan words) const {
    for (std::size_t i = 0; i + 1 < words.size(); ++i) {
      if (words[i] == m_class_name) {
        return true;
      }
      i = words[i + 1] == "(" ? closing_bracket(words, i + 1) : i;
    }
    return false;
  }

  /// As `UINT32 FLAGS;` and `BOOL IS_OPEN(int);` do.
  bool declares_in_capitals(TokenSpan words) const {
    return words.size() > 1 && words[1] != "(" && m_statement.end != Statement::End::other &&
           m_statement.token_of(words[0]).line == m_statement.token_of(words[1]).line;
  }

  static bool declares_nothing(TokenSpan words) {
    const std::string_view second = words.size() > 1 ? words[1] : "";
    const bool instantiates =
        (words[0] == "template" && second != "<") || (words[0] == "extern" && second == "template");
    return instantiates ||
           is_one_of(words[0], {"static_assert", "_Static_assert", "catch", "module", "import"}) ||

           (has(words, "friend") && !has(words, "("));
  }

  void parse_declaration(TokenSpan words) {
    const std::size_t equals = find_outside_brackets(words, "=");
    const bool is_type = is_one_of(words[0], {"class", "struct", "union", "enum"});
    const std::optional<TypeHead> head = is_type ? parse_type_head(words.subspan(1)) : std::nullopt;
    if (is_one_of(words[0], {"using", "concept", "namespace"}) && equals < words.size() &&
        equals > 1 && !has(words.first(equals), "operator")) {
      add_definition(words, after(words, equals));
    } else if (words[0] == "using") {
      add_using(words.subspan(1));
    } else if (head && !head->name.empty() && all_of(head->macros, [](TokenSpan macro) {
                 return names_decoration(macro.front());
               })) {
      m_result.symbols.emplace_back(type_declared_by(m_statement, m_headers, words))
          .symbol.traits.set(Trait::forward);
    } else {
      add_declarators(words);
    }
  }

  void add(Symbol&& symbol, std::string_view name, std::vector<TokenSpan> macros) {
    if (!m_lead.empty() && names_deprecation(m_lead.front())) {
      macros.push_back(m_lead);
    }
    apply_attributes(symbol, m_statement.attributes, macros);
    apply_headers(symbol, m_headers);
    m_result.symbols.push_back({std::move(symbol), name});
  }

  void add_definition(TokenSpan words, TokenSpan target) {
    Symbol symbol = make_symbol({SymbolKind::alias, target, words.subspan(1, 1), {}});
    if (words[0] != "using") {
      symbol.kind = words[0] == "concept" ? SymbolKind::concept_ : SymbolKind::using_;
      (words[0] == "concept" ? symbol.constraint : symbol.value) =
          spell_type({target.begin(), target.end()});
      symbol.type.reset();
    }
    add(std::move(symbol), words[1],
        words[2] == "=" ? std::vector<TokenSpan>() : std::vector{words.subspan(2)});
  }

  void add_using(TokenSpan words) {
    for (TokenSpan name : has(words, "operator") ? std::vector{words} : split_at_commas(words)) {
      name = name.subspan(!name.empty() && name.front() == "typename" ? 1 : 0);
      Symbol symbol = make_symbol({SymbolKind::using_, {}, name, {}});
      if (!has(name, "::") || symbol.name.ends_with("...")) {
        continue;
      }
      // `using Base::Base` brings in constructors, which go by this class's name.
      const bool inherits = !m_class_name.empty() &&
                            without_arguments(split_scope(symbol.scope).second) == symbol.name;
      symbol.name = inherits ? m_class_name : symbol.name;
      symbol.scope.clear();
      symbol.type.reset();
      symbol.value = spell(name);
      add(std::move(symbol), name.back(), {});
    }
  }

  void add_declarators(TokenSpan words) {
    const std::optional<Declarator> whole = find_declarator(words, m_class_name);
    const bool is_single =
        find_outside_brackets(words, ",") == words.size() || !m_headers.lists.empty() ||
        (whole && (has(whole->name, "operator") || m_statement.end == Statement::End::brace));
    if (is_single) {
      add_declarator(whole);
      return;
    }
    Tokens shared;
    for (const TokenSpan piece : split_at_commas(words)) {
      Tokens joined = shared;
      joined.insert(joined.end(), piece.begin(), piece.end());
      const std::optional<Declarator> declarator = find_declarator(joined, m_class_name);
      if (declarator && shared.empty()) {
        shared.assign(declarator->type.begin(),
                      declarator->type.begin() + static_cast<std::ptrdiff_t>(declarator->shared));
      }
      add_declarator(declarator, piece.data() == words.data());
    }
  }

  void add_declarator(const std::optional<Declarator>& declarator, bool keeps_calls = true) {
    if (!declarator) {
      m_result.is_unread = true;
      return;
    }
    for (const TokenSpan macro : keeps_calls ? declarator->macros : std::vector<TokenSpan>()) {
      // `joined` does not outlive the call, but a macro before the first name lies in the
      // statement.
      const auto own = std::ranges::find_if(m_headers.rest, [&](std::string_view word) {
        return word.data() == macro.front().data();
      });
      const bool stands_apart =
          !declarator->name.empty() && m_statement.token_of(macro.front()).line <
                                           m_statement.token_of(declarator->name.front()).line;
      if (stands_apart && own != m_headers.rest.end()) {
        append(m_result.calls, calls_among({own, macro.size()}));
      }
    }
    const TokenSpan name = declarator->name;
    // A qualified name defines what is declared elsewhere.
    if (name.empty() ||
        (name.front() != "operator" && find_outside_brackets(name, "::") < name.size())) {
      return;
    }
    const bool is_special =
        declarator->is_function && is_one_of(name.front(), {m_class_name, "~", "operator"});
    if (!declarator->has_type && !is_special) {
      // A deduction guide is the one other thing that has no type.
      m_result.is_unread = !has(declarator->suffix, "->");
      m_result.guided = m_result.is_unread ? "" : name.front();
      return;
    }
    const bool is_function = declarator->is_function && !holds_values(declarator->suffix);
    add(has(declarator->type, "typedef") ? variable_of(*declarator, SymbolKind::alias)
        : is_function                    ? function_of(*declarator, m_statement)
                                         : variable_of(*declarator, SymbolKind::variable),
        name.front(), declarator->macros);
  }

  const Statement& m_statement;
  TemplateHeaders m_headers;
  std::string_view m_class_name;
  TokenSpan m_lead;
  Declared m_result;
};

} // namespace

Declared declared_by(const Statement& statement, TokenSpan words, std::string_view class_name) {
  return words.size() > max_statement ? Declared{.is_unread = true}
                                      : StatementParser(statement, words, class_name).parse();
}

NamedSymbol type_declared_by(const Statement& statement, const TemplateHeaders& headers,
                             TokenSpan head) {
  const TypeHead parts = parse_type_head(head.subspan(1)).value_or(TypeHead());
  Symbol symbol;
  symbol.kind = head[0] == "class"    ? SymbolKind::class_
                : head[0] == "struct" ? SymbolKind::struct_
                : head[0] == "union"  ? SymbolKind::union_
                                      : SymbolKind::enum_;
  const std::string name = spell_type({parts.name.begin(), parts.name.end()});
  const auto [scope, own] = split_scope(name);
  symbol.name = own;
  // In `template <class T> class Outer<T>::Inner` the header is the outer class's.
  const bool header_is_outer =
      contains(scope, "<") && headers.lists.size() == 1 && !headers.lists[0].empty();
  symbol.scope = header_is_outer ? without_arguments(scope) : scope;
  symbol.traits.set(Trait::final_, parts.is_final);
  if (symbol.kind == SymbolKind::enum_) {
    symbol.traits.set(Trait::scoped, head.size() > 1 && is_one_of(head[1], {"class", "struct"}));
    symbol.type = Type(spell_type({parts.after_colon.begin(), parts.after_colon.end()}));
  } else {
    symbol.bases = parse_bases(
        parts.after_colon, symbol.kind == SymbolKind::class_ ? Access::private_ : Access::public_);
    symbol.bases_ordered = true;
  }
  apply_attributes(symbol, statement.attributes, parts.macros);
  apply_headers(symbol, header_is_outer ? TemplateHeaders() : headers);
  return {std::move(symbol), parts.name.empty() ? head[0] : parts.name.front()};
}

std::optional<Symbol> enumerator_declared_by(const Statement& item) {
  const TokenSpan words = item.words;
  const auto equals = static_cast<std::size_t>(std::ranges::find(words, "=") - words.begin());
  if (equals == 0 || !is_identifier(words[0]) || !is_only_macros(words.subspan(1, equals - 1))) {
    return std::nullopt;
  }
  Symbol value;
  value.kind = SymbolKind::enumerator;
  value.name = words[0];
  value.value = as_written(after(words, equals));
  value.line = item.tokens.front().line;
  apply_attributes(value, item.attributes,
                   equals > 1 ? std::vector{words.subspan(1, equals - 1)}
                              : std::vector<TokenSpan>());
  return value;
}

std::vector<TokenSpan> calls_among(TokenSpan macros) {
  std::vector<TokenSpan> calls;
  for (std::size_t i = 0; i + 1 < macros.size(); ++i) {
    if (macros[i + 1] == "(") {
      const std::size_t last = std::min(closing_bracket(macros, i + 1), macros.size() - 1);
      if (!names_decoration(macros[i])) {
        calls.push_back(macros.subspan(i, last + 1 - i));
      }
      i = last;
    }
  }
  return calls;
}

} // namespace doxdiff

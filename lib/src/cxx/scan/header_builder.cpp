#include "cxx/scan/header_builder.hpp"

#include "cxx/friends.hpp"
#include "cxx/names.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// A friend that has no body here is the class's API only if the class's objects lead to it.
bool is_hidden_friend(const Symbol& function, const Statement& statement, const Scope& scope) {
  const bool is_defined = statement.end == Statement::End::brace ||
                          function.traits.meets({Trait::defaulted, Trait::deleted});
  return is_defined || takes_class(function, scope.class_name);
}

Linkage linkage_of(const Symbol& symbol, const Statement& statement, const Scope& scope) {
  Linkage linkage = statement.attributes.linkage;
  const bool is_linked =
      (symbol.kind == SymbolKind::function || symbol.kind == SymbolKind::variable) &&
      !symbol.traits.meets({Trait::member, Trait::static_}) && !symbol.is_template();
  linkage.is_c = is_linked && (scope.has_c_linkage || has(statement.words, "\"C\"")) &&
                 !has(statement.words, "\"C++\"");
  return linkage;
}

} // namespace

std::size_t HeaderBuilder::add(NamedSymbol&& named, const Statement& statement,
                               const Scope& scope) {
  Symbol& symbol = named.symbol;
  const Token& token = statement.token_of(named.name);
  symbol.scope = qualify(scope.name, symbol.scope);
  symbol.access = symbol.is(Trait::friend_) ? Access::public_ : scope.access;
  symbol.traits.set(Trait::member, scope.kind == Scope::Kind::class_);
  symbol.traits.set(Trait::anonymous, scope.is_anonymous_namespace);
  symbol.line = token.line;
  symbol.order = static_cast<int>(m_header.symbols.size()) + 1;
  symbol.placement = m_stream.placement_of(std::max(token.region, statement.region));
  const std::string layout =
      symbol.kind == SymbolKind::function
          ? ""
          : statement.attributes.layout +
                (symbol.is_class() ? packing_at(m_stream.position().index) : "");
  const Linkage linkage = linkage_of(symbol, statement, scope);
  if (!layout.empty() || !scope.inline_namespaces.empty() || token.macro != nullptr ||
      linkage != Linkage()) {
    symbol.placement = std::make_shared<Placement>(
        Placement{symbol.placement->conditions, scope.inline_namespaces, layout,
                  std::string(token.macro == nullptr ? "" : token.macro->name), linkage});
  }
  m_header.symbols.push_back(std::move(symbol));
  return m_header.symbols.size() - 1;
}

void HeaderBuilder::add(Declared declared, const Statement& statement, const Scope& scope) {
  const auto name = std::ranges::find(statement.words, "(");
  m_header.has_unknown_decoration =
      m_header.has_unknown_decoration ||
      std::any_of(statement.words.begin(), name, [](std::string_view word) {
        return looks_like_macro(word) &&
               (names_decoration(word) || word.ends_with("_C") || contains(word, "_C_"));
      });
  for (const TokenSpan call : declared.calls) {
    add_unread(call, statement, scope);
  }
  if (!declared.nominated.empty()) {
    m_header.directives.emplace(scope.name, std::move(declared.nominated));
  }
  if (!declared.guided.empty()) {
    m_header.guides.push_back(qualify(scope.name, declared.guided));
  }
  if (declared.is_unread) {
    add_unread(statement.words, statement, scope);
  }
  for (NamedSymbol& named : declared.symbols) {
    if (!named.symbol.is(Trait::friend_) || is_hidden_friend(named.symbol, statement, scope)) {
      add(std::move(named), statement, scope);
    }
  }
}

void HeaderBuilder::add_unread(TokenSpan words, const Statement& statement, const Scope& scope) {
  const bool is_call = words.size() > 1 && words[1] == "(";
  if (!words.empty() &&
      !(is_call && names_decoration(words[0]) && closing_bracket(words, 1) + 1 == words.size())) {
    m_header.unread.push_back(
        {scope.name, as_written(words), statement.token_of(words.front()).line, is_call,
         scope.is_reachable && scope.access != Access::private_ && !scope.is_anonymous_namespace});
  }
}

void HeaderBuilder::add_enumerators(std::size_t owner, const std::vector<Statement>& items,
                                    const Statement& statement, const Scope& scope) {
  Symbol& type = symbol(owner);
  Scope inside_enum = scope;
  inside_enum.name = type.qualified_name();
  type.traits.set(Trait::uncounted, statement.has_include);
  StringMap<std::size_t> places;
  for (const Statement& item : items) {
    std::optional<Symbol> value = enumerator_declared_by(item);
    if (!value) {
      type.traits.set(Trait::uncounted);
      add_unread(item.words, item, inside_enum);
      continue;
    }
    value->placement = m_stream.placement_of(item.tokens.front().region);
    const auto [entry, is_new] = places.try_emplace(value->name, type.enumerators.size());
    if (is_new) {
      type.enumerators.push_back(std::move(*value));
    } else if (value->placement->is_usual()) {
      type.enumerators[entry->second] = std::move(*value);
    }
  }
}

void HeaderBuilder::add_macros(const MacroTable& table, std::size_t header) {
  for (const Macro& macro : macros_in(m_stream.code(), header)) {
    if (macro.is_guard || macro.undefined_at != 0) {
      continue;
    }
    Symbol& symbol = m_header.symbols.emplace_back();
    symbol.kind = SymbolKind::macro;
    symbol.name = macro.name;
    symbol.traits.set(Trait::function_like, macro.parameters.has_value());
    for (const std::string_view name : macro.parameters.value_or(Tokens())) {
      symbol.parameters.push_back({{}, name == "__VA_ARGS__" ? "" : std::string(name), {}});
    }
    if (macro.is_variadic && !symbol.parameters.empty()) {
      symbol.parameters.back().name += "...";
    }
    const Macro* settled = table.find(macro.name);
    symbol.traits.set(Trait::decoration,
                      settled != nullptr && (settled->role == MacroRole::decoration ||
                                             settled->role == MacroRole::wrapper));
    symbol.value = as_written(macro.body);
    symbol.template_parameters.emplace();
    symbol.line = macro.line;
    symbol.placement = m_stream.placement_of(macro.region);
  }
}

void HeaderBuilder::name_by_typedef(std::size_t type, std::string_view name) {
  const std::string before = symbol(type).qualified_name();
  const bool has_members = symbol(type).is_class();
  symbol(type).name = name;
  symbol(type).traits.set(Trait::named_by_typedef);
  const std::string after = symbol(type).qualified_name();
  const auto rescope = [&](std::string& scope) {
    if (has_members && scope.starts_with(before)) {
      scope.replace(0, before.size(), after);
    }
  };
  for (Symbol& member : std::span(m_header.symbols).subspan(type + 1)) {
    rescope(member.scope);
  }
  for (auto code = m_header.unread.rbegin();
       code != m_header.unread.rend() && code->line >= symbol(type).line; ++code) {
    rescope(code->scope);
  }
}

void HeaderBuilder::dissolve(std::size_t type, std::string_view holder) {
  const Symbol& owner = symbol(type);
  const std::string inner = owner.qualified_name();
  for (Symbol& member : std::span(m_header.symbols).subspan(type + 1)) {
    if (member.scope == inner) {
      member.access = std::max(member.access, owner.access);
      member.traits.set(Trait::member, owner.is(Trait::member));
      member.traits.set(Trait::overlaid,
                        member.is(Trait::overlaid) || owner.kind == SymbolKind::union_);
      member.order = member.is(Trait::overlaid) ? 0 : member.order;
      member.name.insert(0, holder.empty() || member.kind != SymbolKind::variable
                                ? ""
                                : std::string(holder) + ".");
    }
    if (member.scope.starts_with(inner)) {
      member.scope = qualify(owner.scope,
                             member.scope.substr(std::min(inner.size() + 2, member.scope.size())));
    }
  }
  for (auto code = m_header.unread.rbegin();
       code != m_header.unread.rend() && code->line >= owner.line; ++code) {
    code->scope = code->scope == inner ? owner.scope : code->scope;
  }
}

ScannedHeader HeaderBuilder::release() {
  std::erase_if(m_header.symbols, [](const Symbol& symbol) {
    return symbol.name == unnamed_class || contains(symbol.scope, unnamed_class);
  });
  for (Symbol& symbol : m_header.symbols) {
    for (Symbol& value : symbol.enumerators) {
      value.scope = symbol.qualified_name();
    }
  }
  return std::move(m_header);
}

std::string HeaderBuilder::packing_at(std::size_t index) const {
  std::vector<std::string_view> stack{{}};
  for (const Directive* pragma : m_packing) {
    const Tokens& words = pragma->operands;
    if (pragma->place >= index) {
      break;
    }
    if (has(words, "pop")) {
      stack.resize(std::max<std::size_t>(stack.size(), 2) - 1);
      continue;
    }
    if (has(words, "push")) {
      stack.push_back(stack.back());
    }
    const std::string_view last = words.size() > 3 ? words[words.size() - 2] : "";
    stack.back() = last == "push" ? stack.back() : last;
  }
  return stack.back().empty() ? "" : "pack(" + std::string(stack.back()) + ") ";
}

HeaderBuilder::HeaderBuilder(TokenStream& stream) : m_stream(stream) {
  constexpr std::size_t tokens_of_a_symbol = 20;
  m_header.symbols.reserve(stream.code().tokens.size() / tokens_of_a_symbol +
                           stream.code().directives.size() / 2);
  constexpr std::size_t most_pragmas = 1024;
  for (const Directive& directive : stream.code().directives) {
    if (directive.kind == Directive::Kind::pack && m_packing.size() < most_pragmas &&
        stream.placement_of(directive.region)->is_usual()) {
      m_packing.push_back(&directive);
    }
  }
}

} // namespace doxdiff

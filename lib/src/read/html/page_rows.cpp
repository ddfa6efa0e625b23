#include "read/html/page_rows.hpp"

#include "read/declaration.hpp"
#include "support/encoding.hpp"

namespace doxdiff {
namespace {

std::string_view text_between(TokenSpan tokens, std::size_t from, std::size_t to) {
  if (from >= to) {
    return {};
  }
  return {tokens[from].data(),
          static_cast<std::size_t>(tokens[to - 1].end() - tokens[from].begin())};
}

Symbol parse_macro(const MemberRow& row) {
  const std::string_view rest = row.rest;
  const std::size_t body =
      rest.starts_with('(') ? std::min(rest.find(')'), rest.size() - 1) + 1 : 0;
  Symbol symbol = parse_declaration({SymbolKind::macro, {}, row.name, rest.substr(0, body)});
  if (!trim(rest.substr(body)).empty()) {
    symbol.value = trim(rest.substr(body));
  }
  return symbol;
}

/// How many tokens a scope such as `Tree<T>::` takes at the start.
std::size_t scope_length(TokenSpan tokens) {
  std::size_t length = 0;
  for (std::size_t i = 1; i + 1 < tokens.size() && tokens[i] != "="; ++i) {
    i = tokens[i] == "<" ? closing_bracket(tokens, i) : i;
    length = i + 1 < tokens.size() && tokens[i] == "::" ? i + 1 : length;
  }
  return length;
}

Symbol parse_enum(const MemberRow& row) {
  const std::string text = row.rest.substr(0, std::size_t{1} << 20);
  const Tokens tokens = tokenize(text);
  const auto brace = static_cast<std::size_t>(std::ranges::find(tokens, "{") - tokens.begin());
  const bool typed = !tokens.empty() && tokens.front() == ":";
  Symbol symbol = parse_declaration(
      {SymbolKind::enum_, typed ? text_between(tokens, 1, brace) : "", row.name, {}});
  symbol.traits.set(Trait::scoped, contains(row.type, "class") || contains(row.type, "struct"));
  symbol.unknown.set(Trait::scoped, !symbol.is(Trait::scoped));
  // Only round brackets hide a comma here; a "<" is a shift or a comparison far more often.
  std::size_t start = brace + 1;
  for (std::size_t i = start; i < tokens.size(); ++i) {
    if (tokens[i] == "(" || tokens[i] == "{" ||
        (tokens[i] == "<" && is_identifier(tokens[i - 1]) && i + 1 < tokens.size() &&
         tokens[i + 1] != "<")) {
      const std::size_t close =
          closing_bracket(TokenSpan(tokens).first(std::min(tokens.size(), i + 200)), i);
      i = close < std::min(tokens.size(), i + 200) ? close : i;
    } else if ((tokens[i] == "," || tokens[i] == "}") && start < i) {
      Symbol& value = symbol.enumerators.emplace_back();
      value.kind = SymbolKind::enumerator;
      const TokenSpan entry = TokenSpan(tokens).subspan(start, i - start);
      const TokenSpan scope = entry.first(scope_length(entry));
      if (has(scope, "<")) {
        symbol.traits.set(Trait::irregular_row);
      }
      start += scope.size();
      value.name = tokens[start];
      value.value = initializer_text(text_between(tokens, start + 1, i));
      start = i + 1;
    }
  }
  return symbol;
}

/// Tells `f(int a)` and `f()` from a variable with an initializer, such as `x(5)`.
bool takes_parameters(const Symbol& function) {
  return function.parameters.empty() || any_of(function.parameters, [](const Parameter& parameter) {
           const TokenSpan type = parameter.type.tokens();
           return !type.empty() && is_identifier(type.front()) && !has(type, "(") &&
                  (!parameter.name.empty() || is_builtin_type(type.front()) ||
                   is_one_of(type.back(), {"*", "&", "&&"}));
         });
}

Symbol parse_variable(const MemberRow& row) {
  const Tokens tokens = tokenize(std::string_view(row.rest).substr(0, longest_declaration));
  // The closing bracket of "void(* name)(int)" has no partner here.
  const std::size_t skip = !tokens.empty() && tokens.front() == ")" ? 1 : 0;
  const auto find = [&](std::string_view token) {
    return skip + find_outside_brackets(TokenSpan(tokens).subspan(skip), token);
  };
  const std::size_t value = std::min(find("="), find("{"));
  const std::size_t colon = std::min(find(":"), value);
  Symbol symbol =
      parse_declaration({SymbolKind::variable, row.type, row.name, text_between(tokens, 0, colon)});
  symbol.traits.set(Trait::too_long,
                    symbol.is(Trait::too_long) || row.rest.size() > longest_declaration);
  symbol.bit_width = text_between(tokens, colon + 1, value);
  if (value < tokens.size()) {
    symbol.value = initializer_text(text_between(tokens, value, tokens.size()));
  }
  symbol.unknown.set(Trait::mutable_, !symbol.is(Trait::mutable_));
  return symbol;
}

} // namespace

bool TableSection::fits(const Symbol& member) const {
  if (anchor.ends_with("-types")) {
    return member.kind == SymbolKind::alias || member.kind == SymbolKind::enum_;
  }
  if (anchor == "var-members") {
    return member.kind == SymbolKind::variable;
  }
  const bool of_methods = anchor.ends_with("-methods");
  return (!of_methods && !anchor.ends_with("-attribs")) ||
         (member.kind == (of_methods ? SymbolKind::function : SymbolKind::variable) &&
          member.is(Trait::static_) == contains(anchor, "-static-"));
}

MemberRow cut_at_name(const Fragment& left, const Fragment& right) {
  // A member of an anonymous union stands in the left cell alone.
  if (right.text.empty() && !left.marks.empty() && left.marks.back().begin > 0) {
    const Fragment::Mark& name = left.marks.back();
    return {clean_text(left.slice(0, name.begin)), clean_text(left.slice(name.begin, name.end)),
            clean_text(left.slice(name.end)), name.href};
  }
  if (right.marks.empty() || !clean_text(right.slice(0, right.marks.front().begin)).empty()) {
    return {clean_text(left.text), {}, clean_text(right.text), {}};
  }
  const Fragment::Mark& name = right.marks.front();
  // A macro's body is set off by no-break spaces; its parameters follow the name directly.
  const bool set_off = right.slice(name.end).starts_with("\xC2\xA0");
  return {clean_text(left.text), clean_text(right.slice(name.begin, name.end)),
          (set_off ? " " : "") + clean_text(right.slice(name.end)), name.href};
}

std::optional<Symbol> parse_row(const MemberRow& row, const TableSection& section) {
  const std::string_view first_word = std::string_view(row.type).substr(0, row.type.find(' '));
  const bool lists_values =
      is_one_of(row.type, {"enum", "enum class", "enum struct"}) && row.rest.ends_with('}');
  if (first_word == "enum" && (lists_values || !section.holds_variables()) &&
      !row.rest.starts_with('(')) {
    return parse_enum(row);
  }
  if (section.holds_variables() && is_one_of(row.type, {"struct", "union"}) && !row.name.empty()) {
    Symbol field = parse_variable(row);
    field.type.reset();
    return field;
  }
  const bool names_a_page = !row.href.empty() && !contains(row.href, "#");
  if (row.name.empty() || names_a_page || first_word == "friend" ||
      is_one_of(row.type, {"class", "struct", "union", "namespace", "concept", "interface"})) {
    return std::nullopt;
  }
  if (row.type == "#define") {
    return parse_macro(row);
  }
  if (row.type == "using") {
    Symbol alias = parse_declaration({SymbolKind::alias, initializer_text(row.rest), row.name, {}});
    // A target of several lines is only in the details.
    alias.type = row.rest.empty() ? std::nullopt : alias.type;
    return alias;
  }
  if (first_word == "typedef") {
    return parse_declaration({SymbolKind::alias, row.type, row.name, row.rest});
  }
  if (!trim(row.rest).starts_with('(') || row.type.ends_with("*)")) {
    return parse_variable(row);
  }
  Symbol symbol = parse_declaration({SymbolKind::function, row.type, row.name, row.rest});
  // A field cannot be initialised with round brackets, but a variable can.
  if (section.holds_variables() && !section.anchor.ends_with("attribs") &&
      !contains(row.name, "operator") && !takes_parameters(symbol)) {
    return parse_variable(row);
  }
  for (const Trait trait : {Trait::explicit_, Trait::virtual_}) {
    symbol.unknown.set(trait, !symbol.is(trait) &&
                                  (trait == Trait::explicit_ || symbol.is(Trait::override_) ||
                                   symbol.is(Trait::final_)));
  }
  return symbol;
}

} // namespace doxdiff

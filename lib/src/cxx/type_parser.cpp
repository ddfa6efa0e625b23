#include "cxx/type_parser.hpp"

#include "support/containers.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

using Kind = TypeNode::Kind;
using Parsed = std::optional<TypeNode>;

/// Only a function's parameter may declare a name, which is no part of its type.
enum class Naming { none, optional };

TypeNode parse_or_keep(TokenSpan tokens, Naming naming, int depth);

TypeNode opaque(TokenSpan tokens) {
  return {Kind::opaque, spell(tokens)};
}

TypeNode made_from(Kind kind, TypeNode part) {
  TypeNode node{kind};
  node.parts.push_back(std::move(part));
  return node;
}

class TypeParser : TokenCursor {
public:
  TypeParser(TokenSpan tokens, Naming naming, int depth)
      : TokenCursor(tokens), m_naming(naming), m_depth(depth) {}

  Parsed parse() {
    if (m_rest.size() == 1 && accept("...")) {
      return TypeNode{Kind::pack};
    }
    TypeNode qualifiers;
    take_qualifiers(qualifiers);
    // After a macro, what seems a name may be the type.
    m_naming = looks_like_macro(peek()) ? Naming::none : m_naming;
    Parsed type = take_specifier();
    if (!type) {
      return std::nullopt;
    }
    take_qualifiers(qualifiers);
    type->is_const = qualifiers.is_const;
    type->is_volatile = qualifiers.is_volatile;
    return take_whole_declarator(std::move(*type));
  }

private:
  bool goes_deeper() { return ++m_depth <= max_type_depth; }

  /// What is between the bracket at the front and its partner.
  std::optional<TokenSpan> take_bracketed() {
    const std::size_t close = closing_bracket(m_rest, 0);
    return close == m_rest.size() ? std::nullopt
                                  : std::optional(take(close + 1).subspan(1, close - 1));
  }

  void take_qualifiers(TypeNode& node) {
    for (; is_one_of(peek(), {"const", "volatile"}); take(1)) {
      (peek() == "const" ? node.is_const : node.is_volatile) = true;
    }
  }

  Parsed take_specifier() {
    if (is_builtin_type(peek())) {
      const auto end = std::ranges::find_if_not(m_rest, is_builtin_type);
      return TypeNode{Kind::builtin, spell(take(static_cast<std::size_t>(end - m_rest.begin())))};
    }
    const bool computed =
        is_one_of(peek(), {"decltype", "sizeof", "alignof", "noexcept", "typeof"}) ||
        (looks_like_macro(peek()) && !is_one_of(peek(2), {"*", "&"}));
    if (computed && peek(1) == "(") {
      const std::size_t close = closing_bracket(m_rest, 1);
      return take_members(opaque(take(close + 1)));
    }
    accept("::");
    return is_identifier(peek()) ? take_members({Kind::name, take_name()}) : std::nullopt;
  }

  std::string take_name() {
    std::size_t length = 1;
    while (peek(length) == "::" && is_identifier(peek(length + 1)) &&
           peek(length + 1) != "template") {
      length += 2;
    }
    return join(take(length), "");
  }

  /// The template arguments and nested names that follow a name.
  Parsed take_members(TypeNode node) {
    while (peek() == "<" || (peek() == "::" && is_identifier(peek(1)))) {
      if (!goes_deeper()) {
        return std::nullopt;
      }
      if (accept("::")) {
        accept("template");
        node = made_from(Kind::member, std::move(node));
        node.text = take_name();
      } else if (const auto arguments = take_bracketed()) {
        node = made_from(Kind::instance, std::move(node));
        for (const TokenSpan argument : split_at_commas(*arguments)) {
          node.parts.push_back(parse_or_keep(argument, Naming::none, m_depth));
        }
      } else {
        return std::nullopt;
      }
    }
    return node;
  }

  /// How many tokens the class in `Shape::*` takes; 0 where no such pointer starts.
  static std::size_t owner_length(TokenSpan tokens) {
    const std::size_t star = find_outside_brackets(tokens, "*");
    const bool is_owned = star >= 2 && star < tokens.size() && tokens[star - 1] == "::" &&
                          is_identifier(tokens.front());
    return is_owned ? star - 1 : 0;
  }

  Parsed take_pointers(TypeNode type) {
    while (goes_deeper()) {
      if (const std::size_t length = owner_length(m_rest); length > 0) {
        type = made_from(Kind::member_pointer, std::move(type));
        type.parts.push_back(parse_or_keep(take(length), Naming::none, m_depth));
        take(2);
      } else if (is_one_of(peek(), {"*", "&", "&&"})) {
        const std::string_view mark = take(1).front();
        type = made_from(mark == "*"   ? Kind::pointer
                         : mark == "&" ? Kind::lvalue_reference
                                       : Kind::rvalue_reference,
                         std::move(type));
      } else {
        return type;
      }
      take_qualifiers(type);
    }
    return std::nullopt;
  }

  std::string take_function_trailer() {
    std::size_t length = 0;
    while (is_one_of(peek(length), {"const", "volatile", "&", "&&", "noexcept", "throw"})) {
      length = peek(length + 1) == "(" ? closing_bracket(m_rest, length + 1) + 1 : length + 1;
    }
    return spell(take(length));
  }

  /// Bounds and parameter lists bind from the right: `int[2][3]` is two of `int[3]`.
  Parsed take_suffixes(TypeNode type) {
    if (peek() != "[" && peek() != "(") {
      return type;
    }
    TypeNode outer{peek() == "[" ? Kind::array : Kind::function};
    const auto inside = take_bracketed();
    if (!inside || !goes_deeper()) {
      return std::nullopt;
    }
    if (outer.kind == Kind::array) {
      outer.parts.push_back(opaque(*inside));
    } else {
      const bool takes_none = inside->size() == 1 && inside->front() == "void";
      for (const TokenSpan parameter : split_at_commas(takes_none ? TokenSpan() : *inside)) {
        outer.parts.push_back(parse_or_keep(parameter, Naming::optional, m_depth));
      }
      outer.text = take_function_trailer();
    }
    Parsed inner = take_suffixes(std::move(type));
    if (!inner) {
      return std::nullopt;
    }
    outer.parts.insert(outer.parts.begin(), std::move(*inner));
    return outer;
  }

  /// Empty unless the declarator takes all the tokens that are left.
  Parsed take_whole_declarator(TypeNode specifier) {
    Parsed type = take_pointers(std::move(specifier));
    if (!type) {
      return std::nullopt;
    }
    bool is_pack = accept("...");
    std::optional<TokenSpan> nested;
    if (peek() == "(" &&
        (is_one_of(peek(1), {"*", "&", "&&"}) || owner_length(m_rest.subspan(1)) > 0)) {
      nested = take_bracketed();
    } else if (m_naming == Naming::optional && is_identifier(peek()) && !is_builtin_type(peek()) &&
               !looks_like_macro(peek())) {
      take(1);
    }
    type = take_suffixes(std::move(*type));
    if (type && nested) {
      type = TypeParser(*nested, m_naming, m_depth).take_whole_declarator(std::move(*type));
    }
    is_pack = is_pack || accept("...");
    if (!type || !m_rest.empty()) {
      return std::nullopt;
    }
    return is_pack ? made_from(Kind::pack, std::move(*type)) : std::move(*type);
  }

  Naming m_naming;
  int m_depth;
};

TypeNode parse_or_keep(TokenSpan tokens, Naming naming, int depth) {
  Parsed type = TypeParser(tokens, naming, depth).parse();
  return type ? std::move(*type) : opaque(tokens);
}

} // namespace

TypeNode parse_type(TokenSpan tokens) {
  return parse_or_keep(tokens, Naming::none, 0);
}

} // namespace doxdiff

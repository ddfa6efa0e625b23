#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace doxdiff {

/// C++ tokens that point into the text they came from. Angle brackets are always single.
using Tokens = std::vector<std::string_view>;
using TokenSpan = std::span<const std::string_view>;

/// What a parser has yet to read.
class TokenCursor {
protected:
  explicit TokenCursor(TokenSpan tokens) : m_rest(tokens) {}

  std::string_view peek(std::size_t ahead = 0) const {
    return ahead < m_rest.size() ? m_rest[ahead] : "";
  }

  TokenSpan take(std::size_t count) {
    const TokenSpan taken = m_rest.first(std::min(count, m_rest.size()));
    m_rest = m_rest.subspan(taken.size());
    return taken;
  }

  bool accept(std::string_view token) { return peek() == token && !take(1).empty(); }

  TokenSpan m_rest;
};

Tokens tokenize(std::string_view text);

/// The tokens as text with one canonical spacing, such as "const std::map<int, T*>&".
std::string spell(TokenSpan tokens);

/// `spell(tokenize(text))`.
std::string respell(std::string_view text);

bool is_identifier(std::string_view token);
bool is_builtin_type(std::string_view token);
/// Whether the name is written like a macro's: capitals, digits and underscores, four or more.
bool looks_like_macro(std::string_view token);

/// The place of the bracket that closes the one at `open`; `tokens.size()` when none does.
std::size_t closing_bracket(TokenSpan tokens, std::size_t open);

/// The first place of the token outside brackets; `tokens.size()` when there is none.
std::size_t find_outside_brackets(TokenSpan tokens, std::string_view wanted);

/// The pieces between commas outside brackets.
std::vector<TokenSpan> split_at_commas(TokenSpan tokens);

/// The tokens that follow a place; none where that is the end.
TokenSpan after(TokenSpan tokens, std::size_t place);

/// What stands between the bracket at `open` and its partner.
TokenSpan inside(TokenSpan tokens, std::size_t open);

/// The length of the token that the text starts with.
std::size_t token_length(std::string_view text);

/// The tokens as text, with a space wherever they did not touch in theirs.
std::string as_written(TokenSpan tokens);

/// Whether the name is one that only the implementation may declare, such as `_Foo` or `__foo`.
bool is_reserved(std::string_view name);

} // namespace doxdiff

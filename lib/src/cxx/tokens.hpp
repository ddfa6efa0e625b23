#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace doxdiff {

/// C++ tokens that point into the text they came from. Angle brackets are always single.
using Tokens = std::vector<std::string_view>;
using TokenSpan = std::span<const std::string_view>;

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

} // namespace doxdiff

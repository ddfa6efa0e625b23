#include "cxx/tokens.hpp"

#include "support/containers.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

bool needs_space(std::string_view before, std::string_view after) {
  const auto wordlike = [](char c) { return is_word(c) || c == '"' || c == '$' || c == '@'; };
  if (before == "," || is_one_of(before, {"||", "==", "!=", "="}) ||
      is_one_of(after, {"||", "==", "!=", "="})) {
    return true;
  }
  return wordlike(after.front()) &&
         (wordlike(before.back()) || is_one_of(before, {"*", "&", "&&", ">", ")", "..."}));
}

} // namespace

Tokens tokenize(std::string_view text) {
  Tokens tokens;
  tokens.reserve(text.size() / 4 + 1);
  while (!text.empty()) {
    const bool space = is_space(text.front());
    const std::size_t length = space ? 1 : token_length(text);
    if (!space) {
      tokens.push_back(text.substr(0, length));
    }
    text.remove_prefix(length);
  }
  return tokens;
}

std::string spell(TokenSpan tokens) {
  std::string text;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (i > 0 && needs_space(tokens[i - 1], tokens[i])) {
      text += ' ';
    }
    text += tokens[i];
  }
  return text;
}

std::string respell(std::string_view text) {
  return spell(tokenize(text));
}

bool is_identifier(std::string_view token) {
  return !token.empty() && is_word(token.front()) && !is_digit(token.front());
}

bool is_builtin_type(std::string_view token) {
  return is_one_of(token,
                   {"void", "bool", "char", "short", "int", "long", "signed", "unsigned", "float",
                    "double", "wchar_t", "char8_t", "char16_t", "char32_t", "auto", "__int128"});
}

bool looks_like_macro(std::string_view token) {
  return token.size() >= 4 && is_identifier(token) && any_of(token, is_upper) &&
         !any_of(token, is_lower);
}

std::size_t closing_bracket(TokenSpan tokens, std::size_t open) {
  // A "<" may be a comparison, so it counts only directly inside other angle brackets.
  const bool angle = tokens[open] == "<";
  int depth = 0;
  int angles = 0;
  for (std::size_t i = open; i < tokens.size(); ++i) {
    const char c = tokens[i].size() == 1 ? tokens[i].front() : ' ';
    depth += static_cast<int>(c == '(' || c == '[' || c == '{') -
             static_cast<int>(c == ')' || c == ']' || c == '}');
    if (angle && depth == 0 && (c == '<' || c == '>')) {
      const bool opens = i == open || is_identifier(tokens[i - 1]);
      angles += c == '>' ? -1 : static_cast<int>(opens);
    }
    if (depth < 0) {
      break;
    }
    if (depth == 0 && angles == 0) {
      return i;
    }
  }
  return tokens.size();
}

std::size_t find_outside_brackets(TokenSpan tokens, std::string_view wanted) {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i] == wanted) {
      return i;
    }
    if (tokens[i] == "<" && i > 0 && is_identifier(tokens[i - 1])) {
      const std::size_t close = closing_bracket(tokens, i);
      i = close < tokens.size() ? close : i;
    } else if (is_one_of(tokens[i], {"(", "[", "{"})) {
      i = closing_bracket(tokens, i);
    }
  }
  return tokens.size();
}

std::vector<TokenSpan> split_at_commas(TokenSpan tokens) {
  std::vector<TokenSpan> pieces;
  while (!tokens.empty()) {
    const std::size_t comma = find_outside_brackets(tokens, ",");
    pieces.push_back(tokens.first(comma));
    tokens = tokens.subspan(std::min(comma + 1, tokens.size()));
  }
  return pieces;
}

TokenSpan after(TokenSpan tokens, std::size_t place) {
  return tokens.subspan(std::min(place + 1, tokens.size()));
}

TokenSpan inside(TokenSpan tokens, std::size_t open) {
  return tokens.subspan(open + 1, closing_bracket(tokens, open) - open - 1);
}

std::size_t token_length(std::string_view text) {
  const char first = text.front();
  std::size_t length = 1;
  if (first == '"' || first == '\'') {
    while (length < text.size() && text[length] != first) {
      length += text[length] == '\\' ? 2 : 1;
    }
    return length < text.size() ? length + 1 : 1;
  }
  if (is_word(first) || first == '@' || first == '$') {
    while (length < text.size() &&
           (is_word(text[length]) ||
            (is_digit(first) && (text[length] == '.' || text[length] == '\'')))) {
      ++length;
    }
    return length;
  }
  if (text.size() == 1 || (text[1] != first && text[1] != '>' && text[1] != '=')) {
    return 1;
  }
  if (text.starts_with("...")) {
    return 3;
  }
  return is_one_of(text.substr(0, 2), {"::", "&&", "||", "->", "==", "!=", "<=", "##"}) ? 2 : 1;
}

std::string as_written(TokenSpan tokens) {
  std::string text;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    text += i > 0 && tokens[i - 1].data() + tokens[i - 1].size() != tokens[i].data() ? " " : "";
    text += tokens[i];
  }
  std::ranges::replace(text, '\n', ' ');
  return text;
}

bool is_reserved(std::string_view name) {
  return name.size() > 1 && name[0] == '_' && (name[1] == '_' || is_upper(name[1]));
}

} // namespace doxdiff

#include "cxx/tokens.hpp"

#include "support/containers.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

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
  if (text.starts_with("...")) {
    return 3;
  }
  return is_one_of(text.substr(0, 2), {"::", "&&", "||", "->", "==", "!=", "<=", "##"}) ? 2 : 1;
}

bool needs_space(std::string_view before, std::string_view after) {
  const auto wordlike = [](char c) { return is_word(c) || c == '"' || c == '$' || c == '@'; };
  if (before == "," || is_one_of(before, {"||", "==", "!=", "="}) ||
      is_one_of(after, {"||", "==", "!=", "="})) {
    return true;
  }
  return wordlike(after.front()) &&
         (wordlike(before.back()) || is_one_of(before, {"*", "&", "&&", ">", ")", "..."}));
}

/// Where the type name that ends just before `end` starts.
std::size_t start_of_type_name(const Tokens& tokens, std::size_t end) {
  std::size_t at = end;
  while (at > 0) {
    for (int depth = 0; at > 0 && (depth > 0 || tokens[at - 1] == ">"); --at) {
      depth += static_cast<int>(tokens[at - 1] == ">") - static_cast<int>(tokens[at - 1] == "<");
    }
    if (at == 0 || !is_identifier(tokens[at - 1])) {
      return at > 0 && tokens[at] == "::" ? at : end;
    }
    --at;
    while (at > 0 && is_builtin_type(tokens[at]) && is_builtin_type(tokens[at - 1])) {
      --at;
    }
    if (at == 0 || tokens[at - 1] != "::") {
      break;
    }
    --at;
  }
  return at;
}

void move_qualifiers_left(Tokens& tokens) {
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    if (tokens[i] == "const" || tokens[i] == "volatile") {
      const std::size_t start =
          is_one_of(tokens[i - 1], {"const", "volatile"}) ? i : start_of_type_name(tokens, i);
      const auto place = tokens.begin() + static_cast<std::ptrdiff_t>(i);
      std::rotate(tokens.begin() + static_cast<std::ptrdiff_t>(start), place, place + 1);
      if (start > 0 && tokens[start] == "const" && tokens[start - 1] == "volatile") {
        std::swap(tokens[start], tokens[start - 1]);
      }
    }
  }
}

void append_integer_type(Tokens& result, TokenSpan words) {
  const bool is_char = has(words, "char");
  if (has(words, "unsigned") || (is_char && has(words, "signed"))) {
    result.emplace_back(has(words, "unsigned") ? "unsigned" : "signed");
  }
  bool sized = false;
  for (const std::string_view word : words) {
    if (!is_one_of(word, {"unsigned", "signed", "int"})) {
      result.push_back(word);
      sized = true;
    }
  }
  if (!sized) {
    result.emplace_back("int");
  }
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

std::string spell_type(Tokens tokens) {
  for (std::string_view& token : tokens) {
    // Doxygen 1.9.4 loses the space after "typename" in places.
    if (token.size() > std::string_view("typename").size()) {
      consume_prefix(token, "typename");
    }
  }
  std::erase_if(tokens, [](std::string_view token) {
    return is_one_of(token, {"typename", "struct", "class", "enum", "union", "register"});
  });
  move_qualifiers_left(tokens);
  const auto is_integer_word = [](std::string_view token) {
    return is_one_of(token, {"unsigned", "signed", "int", "long", "short", "char"});
  };
  if (!any_of(tokens, is_integer_word)) {
    return spell(tokens);
  }
  Tokens result;
  for (auto at = tokens.begin(); at != tokens.end();) {
    const auto end = std::find_if_not(at, tokens.end(), is_integer_word);
    if (end == at) {
      result.push_back(*at++);
    } else {
      append_integer_type(result, {at, end});
      at = end;
    }
  }
  return spell(result);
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

} // namespace doxdiff

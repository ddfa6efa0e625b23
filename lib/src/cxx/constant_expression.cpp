#include "cxx/constant_expression.hpp"

#include "cxx/tokens.hpp"
#include "support/text.hpp"

#include <charconv>

namespace doxdiff {
namespace {

/// Unsigned, so that overflow wraps.
using Value = std::optional<unsigned long long>;

Value parse_literal(std::string_view token) {
  if (token.size() == 3 && token.front() == '\'') {
    return static_cast<unsigned char>(token[1]);
  }
  std::string digits = lower_case(token.substr(0, token.find_last_not_of("uUlL") + 1));
  std::erase(digits, '\'');
  std::string_view text = digits;
  const int base = consume_prefix(text, "0x")   ? 16
                   : consume_prefix(text, "0b") ? 2
                   : text.starts_with('0')      ? 8
                                                : 10;
  unsigned long long value = 0;
  const auto result = std::from_chars(text.data(), text.data() + text.size(), value, base);
  return result.ec == std::errc() && result.ptr == text.data() + text.size() ? Value(value)
                                                                             : std::nullopt;
}

Value apply(char operation, unsigned long long a, unsigned long long b) {
  switch (operation) {
  case '|': return a | b;
  case '&': return a & b;
  case '<': return b < 64 ? Value(a << b) : std::nullopt;
  case '+': return a + b;
  case '-': return a - b;
  default: return a * b;
  }
}

Value evaluate_tokens(TokenSpan tokens, const StringMap<long long>& constants) {
  if (tokens.empty()) {
    return std::nullopt;
  }
  // Split at the last operator of the lowest precedence.
  for (const std::string_view operators : {"|", "&", "<", "+-", "*"}) {
    int depth = 0;
    for (std::size_t i = tokens.size(); i-- > 1;) {
      depth += static_cast<int>(tokens[i] == ")") - static_cast<int>(tokens[i] == "(");
      const std::size_t start = tokens[i] == "<" ? i - 1 : i;
      const bool binary = start > 0 && tokens[start] == tokens[i] &&
                          (is_word(tokens[start - 1].back()) || tokens[start - 1] == ")");
      if (depth == 0 && binary && tokens[i].size() == 1 && contains(operators, tokens[i])) {
        const Value left = evaluate_tokens(tokens.first(start), constants);
        const Value right = evaluate_tokens(tokens.subspan(i + 1), constants);
        return left && right ? apply(tokens[i].front(), *left, *right) : std::nullopt;
      }
    }
  }
  if (tokens.front() == "-" || tokens.front() == "+") {
    const Value operand = evaluate_tokens(tokens.subspan(1), constants);
    return operand ? apply(tokens.front().front(), 0, *operand) : std::nullopt;
  }
  if (tokens.size() > 2 && tokens.front() == "(" && tokens.back() == ")") {
    return evaluate_tokens(tokens.subspan(1, tokens.size() - 2), constants);
  }
  const long long* constant = tokens.size() == 1 ? lookup(constants, tokens.front()) : nullptr;
  if (constant != nullptr) {
    return static_cast<unsigned long long>(*constant);
  }
  return tokens.size() == 1 ? parse_literal(tokens.front()) : std::nullopt;
}

} // namespace

std::string code_of(std::string_view value) {
  Tokens tokens = tokenize(value);
  std::erase(tokens, "\\");
  std::string text = spell(tokens);
  for (std::size_t start = text.find("/*"); start != std::string::npos && !contains(text, "\"");
       start = text.find("/*", start)) {
    const std::size_t end = text.find("*/", start + 2);
    text.erase(start, end == std::string::npos ? end : end + 2 - start);
  }
  return text;
}

std::optional<long long> evaluate(std::string_view expression,
                                  const StringMap<long long>& constants) {
  constexpr std::size_t longest = 100;
  const Tokens tokens = tokenize(expression);
  const Value value = tokens.size() > longest ? std::nullopt : evaluate_tokens(tokens, constants);
  return value ? std::optional(static_cast<long long>(*value)) : std::nullopt;
}

} // namespace doxdiff

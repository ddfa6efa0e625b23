#include "cxx/constant_expression.hpp"

#include "support/text.hpp"

#include <fmt/format.h>

#include <cfloat>
#include <charconv>

namespace doxdiff {
namespace {

using Value = std::optional<Number>;

Number truth(bool value) {
  return {value ? 1ULL : 0ULL};
}

Value parse_real(std::string text) {
  const bool is_float = text.ends_with('f');
  text.erase(text.find_last_not_of("fl") + 1);
  double value = 0;
  const auto result = std::from_chars(text.data(), text.data() + text.size(), value);
  if (result.ec != std::errc() || result.ptr != text.data() + text.size() ||
      (is_float && std::abs(value) > 1e38)) {
    return std::nullopt;
  }
  return Number{0, is_float ? static_cast<float>(value) : value};
}

/// What follows the backslash in a character literal, if it is ASCII.
Value parse_escape(std::string_view escape) {
  constexpr std::string_view letters = "ntr\\'\"";
  constexpr std::string_view meanings = "\n\t\r\\'\"";
  if (escape.size() == 1 && contains(letters, escape)) {
    return Number{static_cast<unsigned char>(meanings[letters.find(escape)])};
  }
  const int base = consume_prefix(escape, "x") ? 16 : 8;
  Number number;
  const auto result =
      std::from_chars(escape.data(), escape.data() + escape.size(), number.bits, base);
  const bool is_whole = result.ec == std::errc() && result.ptr == escape.data() + escape.size();
  return is_whole && number.bits < 128 ? Value(number) : std::nullopt;
}

Value parse_literal(std::string_view token) {
  if (token.size() == 3 && token.front() == '\'') {
    return Number{static_cast<unsigned char>(token[1])};
  }
  if (std::string_view escape = token;
      consume_prefix(escape, "'\\") && consume_suffix(escape, "'")) {
    return parse_escape(escape);
  }
  std::string digits = lower_case(token);
  std::erase(digits, '\'');
  if (!digits.starts_with("0x") && digits.find_first_of(".e") != std::string::npos) {
    return parse_real(digits);
  }
  std::string_view text = std::string_view(digits).substr(0, digits.find_last_not_of("ul") + 1);
  const std::string_view suffix = std::string_view(digits).substr(text.size());
  const int base = consume_prefix(text, "0x")   ? 16
                   : consume_prefix(text, "0b") ? 2
                   : text.starts_with('0')      ? 8
                                                : 10;
  Number number;
  const auto result = std::from_chars(text.data(), text.data() + text.size(), number.bits, base);
  number.is_long = contains(suffix, "l") || number.bits >> 32 != 0;
  number.is_unsigned_long = number.is_long && (contains(suffix, "u") || number.bits >> 63 != 0);
  number.is_unsigned_int =
      !number.is_long && (contains(suffix, "u") || (base != 10 && number.bits >> 31 != 0));
  return result.ec == std::errc() && result.ptr == text.data() + text.size() ? Value(number)
                                                                             : std::nullopt;
}

Number wrapped(Number number) {
  number.bits &= number.is_unsigned_int ? 0xFFFFFFFFULL : ~0ULL;
  return number;
}

/// Higher binds tighter; 0 for what is no binary operator.
int precedence_of(std::string_view operation) {
  static const StringMap<int> levels{{"||", 1}, {"&&", 2}, {"|", 3},  {"^", 4}, {"&", 5},
                                     {"==", 6}, {"!=", 6}, {"<", 7},  {">", 7}, {"<=", 7},
                                     {">=", 7}, {"<<", 8}, {">>", 8}, {"+", 9}, {"-", 9},
                                     {"*", 10}, {"/", 10}, {"%", 10}};
  const int* level = lookup(levels, operation);
  return level == nullptr ? 0 : *level;
}

template <typename T>
Number compared(std::string_view operation, T a, T b) {
  return truth(operation == "!=" ? a != b
               : a == b          ? operation.back() == '='
                                 : operation.front() == (a < b ? '<' : '>'));
}

Value apply_real(char operation, double a, double b) {
  switch (operation) {
  case '+': return Number{0, a + b};
  case '-': return Number{0, a - b};
  case '*': return Number{0, a * b};
  case '/': return b == 0 ? Value() : Number{0, a / b};
  default: return std::nullopt;
  }
}

Value apply(std::string_view operation, const Number& a, const Number& b) {
  const int level = precedence_of(operation);
  if (level <= 2) {
    return truth(level == 1 ? a.as_real() != 0 || b.as_real() != 0
                            : a.as_real() != 0 && b.as_real() != 0);
  }
  if (level == 6 || level == 7) {
    if (a.real || b.real) {
      return compared(operation, a.as_real(), b.as_real());
    }
    return a.is_unsigned_long || b.is_unsigned_long ? compared(operation, a.bits, b.bits)
                                                    : compared(operation, a.integer(), b.integer());
  }
  if (a.real || b.real) {
    return apply_real(operation.front(), a.as_real(), b.as_real());
  }
  const bool is_shift = level == 8;
  if ((is_shift && b.bits >= 64) || (is_one_of(operation, {"/", "%"}) && b.integer() <= 0)) {
    return std::nullopt;
  }
  Number result;
  result.is_long = a.is_long || (b.is_long && !is_shift);
  result.is_unsigned_long = a.is_unsigned_long || (b.is_unsigned_long && !is_shift);
  result.is_unsigned_int =
      !result.is_long && (a.is_unsigned_int || (b.is_unsigned_int && !is_shift));
  switch (operation.front()) {
  case '|': result.bits = a.bits | b.bits; break;
  case '^': result.bits = a.bits ^ b.bits; break;
  case '&': result.bits = a.bits & b.bits; break;
  case '<': result.bits = a.bits << b.bits; break;
  case '>':
    result.bits = a.is_unsigned_long ? a.bits >> b.bits
                                     : static_cast<unsigned long long>(a.integer() >> b.bits);
    break;
  case '+': result.bits = a.bits + b.bits; break;
  case '-': result.bits = a.bits - b.bits; break;
  case '*': result.bits = a.bits * b.bits; break;
  case '/':
    result.bits = result.is_unsigned_long
                      ? a.bits / b.bits
                      : static_cast<unsigned long long>(a.integer() / b.integer());
    break;
  default:
    result.bits = result.is_unsigned_long
                      ? a.bits % b.bits
                      : static_cast<unsigned long long>(a.integer() % b.integer());
  }
  return wrapped(result);
}

/// As on 64-bit Linux. Whether a plain `char` has a sign hangs on the platform.
Value cast_to(TokenSpan type, Value value) {
  const bool is_known = all_of(type, [](std::string_view word) {
    return is_one_of(
        word, {"bool", "char", "short", "int", "long", "signed", "unsigned", "float", "double"});
  });
  if (!value || !is_known) {
    return std::nullopt;
  }
  if (has(type, "bool")) {
    return truth(value->as_real() != 0);
  }
  if (has(type, "float") || has(type, "double")) {
    const bool is_narrowed = has(type, "float") && std::abs(value->as_real()) <= FLT_MAX;
    return Number{0, is_narrowed ? static_cast<float>(value->as_real()) : value->as_real()};
  }
  const bool is_unsigned = has(type, "unsigned");
  if (value->real || (type.size() == 1 && type[0] == "char" && value->bits > 127)) {
    return std::nullopt;
  }
  const unsigned dropped = has(type, "char")    ? 56
                           : has(type, "short") ? 48
                           : has(type, "long")  ? 0
                                                : 32;
  const unsigned long long kept = value->bits << dropped;
  return Number{is_unsigned
                    ? kept >> dropped
                    : static_cast<unsigned long long>(static_cast<long long>(kept) >> dropped),
                {},
                is_unsigned && dropped == 32,
                dropped == 0,
                is_unsigned && dropped == 0};
}

class Evaluator : TokenCursor {
public:
  Evaluator(TokenSpan tokens, const NamedValues& names) : TokenCursor(tokens), m_names(names) {}

  Value whole() {
    const Value value = conditional();
    return m_rest.empty() ? value : std::nullopt;
  }

private:
  Value conditional() {
    const Value test = binary(1);
    if (!test || !accept("?")) {
      return test;
    }
    const Value if_so = conditional();
    const Value if_not = accept(":") ? conditional() : std::nullopt;
    return !if_so || !if_not ? std::nullopt : test->as_real() != 0 ? if_so : if_not;
  }

  Value binary(int lowest) {
    Value left = unary();
    while (left) {
      // Angle brackets may come singly.
      const std::size_t length =
          (peek() == "<" && peek(1) == "<") || (peek() == ">" && is_one_of(peek(1), {">", "="}))
              ? 2
              : 1;
      const std::string operation = std::string(peek()).append(length == 2 ? peek(1) : "");
      const int level = precedence_of(operation);
      if (level < lowest) {
        break;
      }
      take(length);
      const Value right = binary(level + 1);
      left = right ? apply(operation, *left, *right) : std::nullopt;
    }
    return left;
  }

  Value unary() {
    if (!is_one_of(peek(), {"-", "+", "~", "!"})) {
      return primary();
    }
    const std::string_view operation = take(1).front();
    Value value = unary();
    if (value && operation == "~") {
      value->bits = ~value->bits;
      return value->real ? Value() : wrapped(*value);
    }
    return value ? apply(operation == "!" ? "==" : operation, Number(), *value) : std::nullopt;
  }

  Value primary() {
    const bool is_cast = peek() == "static_cast" && peek(1) == "<";
    if (is_cast || (peek() == "(" && is_builtin_type(peek(1)) && peek(2) != "(")) {
      take(is_cast ? 1 : 0);
      const TokenSpan type = inside(m_rest, 0);
      take(type.size() + 2);
      return cast_to(type, unary());
    }
    if (is_builtin_type(peek())) {
      const auto end = std::ranges::find_if_not(m_rest, is_builtin_type);
      const TokenSpan type = take(static_cast<std::size_t>(end - m_rest.begin()));
      return cast_to(type, primary());
    }
    if (is_one_of(peek(), {"INT64_C", "UINT64_C", "INT32_C", "UINT32_C"}) && peek(1) == "(") {
      const std::string_view macro = take(1).front();
      return cast_to(
          Tokens{macro[0] == 'U' ? "unsigned" : "signed", contains(macro, "64") ? "long" : "int"},
          primary());
    }
    if (accept("(") || accept("{")) {
      const Value value = conditional();
      return accept(")") || accept("}") ? value : std::nullopt;
    }
    if (is_one_of(peek(), {"true", "false"})) {
      return truth(take(1).front() == "true");
    }
    accept("::");
    return is_identifier(peek()) ? named_value() : literal();
  }

  Value named_value() {
    std::size_t length = 1;
    while (peek(length) == "::" && is_identifier(peek(length + 1))) {
      length += 2;
    }
    const std::string name = join(take(length), "");
    return m_names ? m_names(name) : std::nullopt;
  }

  /// A number such as `.5e-3` is several tokens.
  Value literal() {
    std::string text = join(take(peek() == "." ? 2 : 1), "");
    if (!text.empty() && to_lower(text.back()) == 'e' && !contains(lower_case(text), "x") &&
        is_one_of(peek(), {"+", "-"})) {
      text += join(take(2), "");
    }
    return parse_literal(text);
  }

  const NamedValues& m_names;
};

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

std::string with_plain_characters(std::string_view content) {
  std::string text;
  while (content.size() > 1 && contains(content, "\\")) {
    text += content.substr(0, content.find('\\'));
    content.remove_prefix(content.find('\\') + 1);
    // A hexadecimal escape takes all the digits that follow, and an octal one up to three.
    const std::size_t length =
        content.starts_with('x')
            ? content.find_first_not_of("0123456789abcdefABCDEF", 1)
            : std::clamp<std::size_t>(
                  std::min(content.find_first_not_of("01234567"), content.size()), 1, 3);
    const std::string_view escape = content.substr(0, length);
    content.remove_prefix(escape.size());
    const Value code = parse_escape(escape);
    const bool is_plain =
        code && code->bits >= ' ' && code->bits <= '~' && code->bits != '"' && code->bits != '\\';
    text += is_plain ? std::string(1, static_cast<char>(code->bits))
            : code   ? fmt::format("\\{:03o}", code->bits)
                     : "\\" + std::string(escape);
  }
  return text.append(content);
}

std::optional<Number> evaluate_number(TokenSpan expression, const NamedValues& names) {
  constexpr std::size_t longest = 400;
  return expression.size() > longest ? std::nullopt : Evaluator(expression, names).whole();
}

std::optional<long long> evaluate(std::string_view expression,
                                  const StringMap<long long>& constants) {
  const Value value = evaluate_number(tokenize(expression), [&](std::string_view name) {
    const long long* known = lookup(constants, name);
    return known == nullptr ? Value() : Number{static_cast<unsigned long long>(*known)};
  });
  return value && !value->real ? std::optional(value->integer()) : std::nullopt;
}

} // namespace doxdiff

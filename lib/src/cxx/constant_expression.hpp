#pragma once

#include "cxx/tokens.hpp"
#include "support/containers.hpp"

#include <optional>

namespace doxdiff {

/// The value of an arithmetic constant.
struct Number {
  /// Of an integer; unsigned, so that overflow wraps.
  unsigned long long bits = 0;
  /// Set for a floating-point value.
  std::optional<double> real;
  /// It is an `unsigned int`, and so wraps at 32 bits.
  bool is_unsigned_int = false;
  bool is_long = false;
  /// It is an `unsigned long`, whose top bit is no sign.
  bool is_unsigned_long = false;

  long long integer() const { return static_cast<long long>(bits); }
  double as_real() const { return real.value_or(static_cast<double>(integer())); }
  /// By value, whatever the type.
  bool operator==(const Number& other) const {
    return real || other.real ? as_real() == other.as_real() : bits == other.bits;
  }
};

/// Gives the value of a name, which may be qualified; empty where it is unknown.
using NamedValues = std::function<std::optional<Number>(std::string_view name)>;

/// The value of a constant arithmetic expression; empty when it is anything else.
std::optional<Number> evaluate_number(TokenSpan expression, const NamedValues& names = {});

/// The same for an integer.
std::optional<long long> evaluate(std::string_view expression,
                                  const StringMap<long long>& constants);

/// An initializer or a macro's body in one spelling, without line continuations and comments.
std::string code_of(std::string_view value);

/// The text between a string literal's quotes, with its printable characters written as themselves.
std::string with_plain_characters(std::string_view content);

} // namespace doxdiff

#pragma once

#include "cxx/tokens.hpp"

#include <cstdint>

namespace doxdiff {

/// A header whose `#if`s and `#elif`s nest deeper than this is not scanned.
inline constexpr std::size_t max_condition_depth = 256;

/// The text that one branch of an `#if` governs. Region 0 is the whole file.
struct Region {
  enum class Taken : std::uint8_t {
    by_condition,
    /// Only where the user has defined a macro that the header would else define itself.
    on_request,
    never
  };

  std::uint32_t parent = 0;
  /// All must hold, besides the parent's.
  std::vector<std::string> terms;
  Taken taken = Taken::by_condition;
  /// It is what is left where the branch before it is not taken.
  bool follows_branch = false;
};

struct Directive {
  enum class Kind : std::uint8_t { open, branch, close, define, undefine, include, pack };

  Kind kind = Kind::open;
  int line = 0;
  /// The region that follows it.
  std::uint32_t region = 0;
  Tokens operands;
  /// Its place among the file's tokens; a definition has none there.
  std::size_t place = 0;
  /// For a conditional: the places in `directives` of its chain's start, next branch and end.
  std::size_t first = 0;
  std::size_t next = 0;
  std::size_t last = 0;
  /// It defines the macro that guards against a second inclusion.
  bool is_guard = false;
  /// It defines a macro under `#ifndef` of the same.
  bool is_default = false;
};

struct Macro;

struct Token {
  /// Empty for a directive.
  std::string_view text;
  int line = 0;
  /// For a directive, its place in `directives`.
  std::uint32_t region = 0;
  /// The outermost macro that gave it, if that gives code.
  const Macro* macro = nullptr;
};

struct LexedCode {
  std::vector<Token> tokens;
  std::vector<Directive> directives;
  std::vector<Region> regions{1};
  /// Every `#if` has its `#endif`, within the limit.
  bool is_balanced = true;
};

enum class Lexing { directives, everything };

/// Splits bare code into tokens that point into it.
LexedCode lex(std::string_view code, Lexing lexing);

/// What stands between the quotes or angle brackets of an `#include`; empty for any other form.
std::string included_path(const Directive& include);

} // namespace doxdiff

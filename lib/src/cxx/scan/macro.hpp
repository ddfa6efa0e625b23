#pragma once

#include "cxx/scan/lexer.hpp"

#include <deque>
#include <optional>

namespace doxdiff {

/// A macro that lies deeper in others' expansions than this is left as it stands.
inline constexpr std::size_t max_macro_depth = 32;
/// So is one that gives more tokens than this.
inline constexpr std::size_t max_expansion = 100'000;

/// What a macro does to the declarations that it stands in.
enum class MacroRole : std::uint8_t {
  /// A value or a type, which keeps its name, so that a change to it is said once.
  plain,
  /// Attributes and specifiers alone, or nothing.
  decoration,
  /// Its argument with decorations and brackets, as `EXPORT(int)` and `CALLBACK(name)` are.
  wrapper,
  /// Anything else that takes arguments, and whatever opens scopes or declares.
  code
};

/// One `#define`.
struct Macro {
  std::string_view name;
  /// Unset for one that takes no arguments. Further arguments go by the last name.
  std::optional<Tokens> parameters;
  bool is_variadic = false;
  TokenSpan body;
  /// A place among the set's headers, and a region of that one.
  std::size_t header = 0;
  std::uint32_t region = 0;
  int line = 0;
  /// Where its own header undefines it; 0 where it does not.
  int undefined_at = 0;
  bool is_guard = false;
  /// It names something unless the macro is defined already, as by a configuration header.
  bool is_default_name = false;
  MacroRole role = MacroRole::plain;
  bool deprecates = false;
};

/// The definitions that can be taken, in their order. They point into `code`.
std::vector<Macro> macros_in(const LexedCode& code, std::size_t header);

/// The body with the arguments put in. The text of tokens that `#` and `##` make goes to `storage`.
Tokens substitute(const Macro& macro, const std::vector<Tokens>& arguments,
                  std::deque<std::string>& storage);

/// The arguments in what stands between a call's brackets.
std::vector<Tokens> macro_arguments(TokenSpan list);

} // namespace doxdiff

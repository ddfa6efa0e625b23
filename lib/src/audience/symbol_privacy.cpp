#include "audience/symbol_privacy.hpp"

#include "cxx/name_words.hpp"
#include "cxx/names.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// Whether it stands under an `#if` that needs a macro whose name passes the test.
bool needs_macro(const Symbol& symbol, bool (*test)(std::string_view name)) {
  return symbol.is_scanned() &&
         any_of(symbol.placement->conditions, [&](const Condition& condition) {
           return !condition.text.starts_with('!') && !contains(condition.text, "||") &&
                  any_of(tokenize(condition.text), test);
         });
}

bool names_private_fields(std::string_view macro) {
  const std::vector<std::string_view> words = name_parts(macro);
  return has(words, "PRIVATE") && (has(words, "FIELDS") || has(words, "MEMBERS"));
}

/// As `lib__queue` is.
bool has_private_infix(std::string_view name) {
  const std::size_t at = name.find("__");
  return at != std::string_view::npos && at > 0 && at + 2 < name.size() && is_lower(name[at - 1]) &&
         is_lower(name[at + 2]);
}

/// One of <stdint.h>, <inttypes.h> or <stdbool.h>, which headers supply for old compilers.
bool is_standard_name(std::string_view name) {
  if (is_one_of(name, {"bool", "true", "false", "ssize_t", "SIZE_MAX", "PTRDIFF_MIN", "PTRDIFF_MAX",
                       "WCHAR_MIN", "WCHAR_MAX", "WINT_MIN", "WINT_MAX", "SIG_ATOMIC_MIN",
                       "SIG_ATOMIC_MAX"}) ||
      is_one_of(name, {"NULL", "nullptr", "inline", "restrict", "noexcept", "constexpr", "override",
                       "final", "static_assert", "offsetof", "va_copy", "snprintf", "vsnprintf"})) {
    return true;
  }
  std::string lower = lower_case(name);
  std::string_view rest = lower;
  if ((name.starts_with("PRI") || name.starts_with("SCN")) && name.size() > 4 &&
      contains("diouxX", name.substr(3, 1))) {
    rest.remove_prefix(4);
  } else {
    consume_prefix(rest, "u");
    const bool has_ending = consume_suffix(rest, "_t") || consume_suffix(rest, "_min") ||
                            consume_suffix(rest, "_max") || consume_suffix(rest, "_c");
    if (!has_ending || !consume_prefix(rest, "int")) {
      return false;
    }
    consume_prefix(rest, "_");
  }
  consume_prefix(rest, "least");
  consume_prefix(rest, "fast");
  return is_one_of(rest, {"8", "16", "32", "64", "ptr", "max"});
}

/// A flag that says no more than what the compiler can do.
bool detects_compiler(const Symbol& macro) {
  const auto asks_compiler = [](const Condition& condition) {
    return any_of(tokenize(condition.text), [&](std::string_view word) {
      return word.starts_with("__has_") || word.starts_with("__cpp_") ||
             word.starts_with("__GNUC") || word.starts_with("__clang") ||
             is_one_of(word, {"_MSC_VER", "_MSVC_LANG", "__INTEL_COMPILER", "__STDC_VERSION__"}) ||
             (word == "__cplusplus" && contains(condition.text, "20"));
    });
  };
  return macro.kind == SymbolKind::macro && macro.is_scanned() && !macro.is(Trait::function_like) &&
         macro.documentation.value_or("").empty() &&
         is_one_of(macro.value.value_or(""), {"", "0", "1"}) &&
         any_of(macro.placement->conditions, asks_compiler);
}

} // namespace

Privacy own_privacy_of(const Symbol& symbol) {
  if (symbol.is(Trait::anonymous)) {
    return Privacy::file_local;
  }
  if (is_internal_name(symbol.kind == SymbolKind::namespace_ ? symbol.qualified_name()
                                                             : symbol.scope)) {
    return Privacy::internal_namespace;
  }
  if (symbol.is(Trait::marked_internal)) {
    return Privacy::marked_internal;
  }
  const bool is_global = symbol.scope.empty();
  if (is_global && (symbol.kind == SymbolKind::alias || symbol.kind == SymbolKind::macro) &&
      is_standard_name(symbol.name)) {
    return Privacy::standard_name;
  }
  if (needs_macro(symbol,
                  [](std::string_view name) { return name.ends_with("_IMPLEMENTATION"); })) {
    return Privacy::implementation_section;
  }
  return Privacy::none;
}

Privacy customary_privacy_of(const Symbol& symbol) {
  if (symbol.scope.empty() && symbol.documentation.value_or("").empty() &&
      has_private_infix(symbol.name)) {
    return Privacy::reserved_name;
  }
  if (symbol.kind == SymbolKind::macro
          ? names_private_fields(symbol.name)
          : symbol.is_scanned() && names_private_fields(symbol.placement->macro)) {
    return Privacy::private_fields;
  }
  return detects_compiler(symbol) ? Privacy::detects_compiler : Privacy::none;
}

bool is_experimental(const Symbol& symbol) {
  const std::string written = symbol.documentation.value_or("");
  const std::string text = lower_case(written);
  const bool is_said = text.starts_with("experimental") || contains(written, "EXPERIMENTAL") ||
                       contains(text, "is experimental") || contains(text, "is an experimental") ||
                       contains(text, "@experimental");
  return is_said || has(split(symbol.scope, ':'), "experimental") ||
         needs_macro(symbol, [](std::string_view name) { return contains(name, "EXPERIMENTAL"); });
}

} // namespace doxdiff

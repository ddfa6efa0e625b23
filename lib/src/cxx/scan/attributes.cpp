#include "cxx/scan/attributes.hpp"

#include "cxx/declaration.hpp"
#include "support/encoding.hpp"

namespace doxdiff {
namespace {

/// The text of the first argument, and of any others in brackets.
std::string message_of(TokenSpan arguments) {
  Symbol symbol;
  apply_macro(symbol, "deprecated", arguments);
  return clean_text(symbol.deprecation.value_or(""));
}

void note_linkage(Attributes& attributes, std::string_view word, TokenSpan arguments) {
  word.remove_prefix(std::min(word.find_first_not_of('_'), word.size()));
  word.remove_suffix(word.ends_with("__") ? 2 : 0);
  if (is_one_of(word, {"stdcall", "fastcall", "vectorcall", "thiscall", "ms_abi", "regparm"})) {
    attributes.linkage.convention = word;
  }
  attributes.is_inline = attributes.is_inline || word.ends_with("inline");
  attributes.linkage.is_exported = attributes.linkage.is_exported ||
                                   is_one_of(word, {"dllexport", "dllimport"}) ||
                                   (word == "visibility" && has(arguments, "\"default\""));
}

void note(Attributes& attributes, TokenSpan attribute) {
  for (std::size_t i = 0; i < attribute.size(); ++i) {
    const bool called = i + 1 < attribute.size() && attribute[i + 1] == "(";
    const auto arguments = [&] { return called ? inside(attribute, i + 1) : TokenSpan(); };
    if (is_one_of(attribute[i], {"deprecated", "__deprecated__"}) &&
        attributes.deprecation.value_or("").empty()) {
      attributes.deprecation = message_of(arguments());
    } else if (is_one_of(attribute[i],
                         {"alignas", "_Alignas", "aligned", "__aligned__", "align"})) {
      attributes.layout += "aligned(" + spell(arguments()) + ") ";
    } else if (is_one_of(attribute[i], {"packed", "__packed__"})) {
      attributes.layout += "packed ";
    } else if (attribute[i] == "_Atomic") {
      attributes.layout += "atomic ";
    } else {
      note_linkage(attributes, attribute[i], arguments());
    }
  }
}

bool has_any_part(std::string_view macro, std::initializer_list<std::string_view> parts) {
  const std::string name = "_" + lower_case(macro) + "_";
  return any_of(parts, [&](std::string_view part) { return contains(name, part); });
}

} // namespace

std::size_t attribute_length(TokenSpan tokens) {
  if (tokens.empty() ||
      (tokens[0].front() != '_' && tokens[0].front() != '[' && tokens[0].front() != 'a')) {
    return 0;
  }
  const std::string_view next = tokens.size() > 1 ? tokens[1] : "";
  if (tokens[0] == "[" && next == "[") {
    return std::min(closing_bracket(tokens, 0) + 1, tokens.size());
  }
  if (next == "(" &&
      is_one_of(tokens[0], {"__attribute__", "__attribute", "__declspec", "alignas", "_Alignas",
                            "_Pragma", "__pragma", "asm", "__asm", "__asm__"})) {
    return std::min(closing_bracket(tokens, 1) + 1, tokens.size());
  }
  return (tokens[0] == "_Atomic" && next != "(") ||
                 is_one_of(tokens[0],
                           {"__cdecl", "_cdecl", "__stdcall", "_stdcall", "__fastcall",
                            "__vectorcall", "__thiscall", "__inline", "__inline__", "__forceinline",
                            "__restrict", "__restrict__", "_Noreturn", "_Nullable", "_Nonnull",
                            "__host__", "__device__", "__thread", "_Thread_local"})
             ? 1
             : 0;
}

Attributes take_attributes(Tokens& tokens) {
  Attributes attributes;
  std::size_t kept = 0;
  int depth = 0;
  for (std::size_t i = 0; i < tokens.size();) {
    const TokenSpan rest = TokenSpan(tokens).subspan(i);
    if (const std::size_t length = attribute_length(rest); length > 0) {
      note(attributes, rest.first(depth == 0 ? length : 0));
      i += length;
    } else {
      depth += static_cast<int>(tokens[i] == "(") - static_cast<int>(tokens[i] == ")");
      tokens[kept++] = tokens[i++];
    }
  }
  tokens.resize(kept);
  return attributes;
}

bool names_deprecation(std::string_view macro) {
  return has_any_part(macro, {"deprecated"}) &&
         !has_any_part(macro, {"no_deprecat", "suppress", "ignore", "disable", "allow", "warn",
                               "_begin_", "_end_", "_push_", "_pop_"});
}

bool names_decoration(std::string_view macro) {
  return has_any_part(
      macro, {"api_",     "export",     "import",  "extern",   "decl_",    "decls_",    "declspec",
              "call_",    "inline",     "visib",   "_public_", "hidden",   "attribute", "_attr_",
              "deprecat", "nodiscard",  "unused",  "noreturn", "noexcept", "nothrow",   "constexpr",
              "warning",  "diagnostic", "pragma",  "assert",   "suppress", "namespace", "align",
              "packed",   "_abi_",      "nonnull", "printf"});
}

} // namespace doxdiff

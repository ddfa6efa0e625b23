#include "compat/meaning/standard_limits.hpp"

#include "compat/meaning/standard_types.hpp"
#include "cxx/type_spelling.hpp"
#include "support/text.hpp"

#include <cfloat>
#include <numbers>

namespace doxdiff {
namespace {

StringMap<Number> all_limits() {
  StringMap<Number> limits;
  const auto add = [&](const std::string& name, const std::string& unsigned_name, unsigned bits) {
    const unsigned long long most = ~0ULL >> (64 - bits);
    limits[name + "_MAX"] = {.bits = most / 2, .is_long = bits == 64};
    limits[name + "_MIN"] = {.bits = ~(most / 2), .is_long = bits == 64};
    limits[unsigned_name + "_MAX"] = {.bits = most,
                                      .is_unsigned_int = bits == 32,
                                      .is_long = bits == 64,
                                      .is_unsigned_long = bits == 64};
  };
  for (const unsigned bits : {8U, 16U, 32U, 64U}) {
    add("INT" + std::to_string(bits), "UINT" + std::to_string(bits), bits);
  }
  add("SCHAR", "UCHAR", 8);
  add("SHRT", "USHRT", 16);
  add("INT", "UINT", 32);
  add("LONG", "ULONG", 64);
  add("LLONG", "ULLONG", 64);
  add("INTPTR", "UINTPTR", 64);
  add("PTRDIFF", "SIZE", 64);
  limits["std::string::npos"] = limits["std::string_view::npos"] = limits.at("SIZE_MAX");
  limits["M_PI"].real = limits["std::numbers::pi"].real = std::numbers::pi;
  limits["TRUE"] = {.bits = 1};
  limits["FALSE"] = {};
  limits["CHAR_BIT"] = {.bits = 8};
  limits["FLT_MAX"].real = FLT_MAX;
  limits["FLT_MIN"].real = FLT_MIN;
  limits["FLT_EPSILON"].real = FLT_EPSILON;
  limits["DBL_MAX"].real = DBL_MAX;
  limits["DBL_MIN"].real = DBL_MIN;
  limits["DBL_EPSILON"].real = DBL_EPSILON;
  return limits;
}

/// Empty where there is none, or the type's sign hangs on the platform.
std::string macro_for(const TypeNode& type, std::string_view function) {
  const std::optional<Arithmetic> number = arithmetic_of(type);
  if (!number || number->bits > 64 || is_one_of(type.text, {"bool", "char"}) ||
      (contains(type.text, "char") && type.text.ends_with("_t"))) {
    return {};
  }
  if (number->is_floating) {
    const std::string stem = number->bits == 32 ? "FLT" : "DBL";
    return function == "max"       ? stem + "_MAX"
           : function == "min"     ? stem + "_MIN"
           : function == "lowest"  ? "(-" + stem + "_MAX)"
           : function == "epsilon" ? stem + "_EPSILON"
                                   : "";
  }
  const bool is_unsigned = type.text.starts_with('u') || type.text == "size_t";
  const std::string stem = (is_unsigned ? "UINT" : "INT") + std::to_string(number->bits);
  return function == "max"                         ? stem + "_MAX"
         : !is_one_of(function, {"min", "lowest"}) ? ""
         : is_unsigned                             ? "0"
                                                   : stem + "_MIN";
}

} // namespace

std::optional<Number> standard_limit(std::string_view macro) {
  static const StringMap<Number> limits = all_limits();
  const Number* limit = lookup(limits, macro);
  return limit == nullptr ? std::nullopt : std::optional(*limit);
}

std::string with_limit_macros(const Program& program, const std::string& code,
                              std::string_view scope) {
  const Tokens tokens = contains(code, "numeric_limits") ? tokenize(code) : Tokens();
  const auto word = [&](std::size_t place) { return place < tokens.size() ? tokens[place] : ""; };
  const auto offset = [&](std::size_t place) {
    return static_cast<std::size_t>(tokens[place].data() - code.data());
  };
  std::string text;
  std::size_t copied = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (word(i) != "std" || word(i + 2) != "numeric_limits" || word(i + 3) != "<") {
      continue;
    }
    const std::size_t function = closing_bracket(tokens, i + 3) + 2;
    // Brackets around the name keep a macro of that name out.
    const std::size_t wrapped = i > 0 && word(i - 1) == "(" && word(function + 1) == ")" ? 1 : 0;
    const std::size_t last = function + wrapped + 2;
    if (word(last - 1) != "(" || word(last) != ")") {
      continue;
    }
    const TokenSpan written = inside(tokens, i + 3);
    const TypeNode type =
        program.resolve(Type(spell_type({written.begin(), written.end()})).tree(),
                        {.kind = SymbolKind::variable, .scope = std::string(scope)});
    if (const std::string macro = macro_for(type, word(function)); !macro.empty()) {
      text.append(code, copied, offset(i - wrapped) - copied).append(macro);
      copied = offset(last) + 1;
      i = last;
    }
  }
  return text.append(code, copied);
}

} // namespace doxdiff

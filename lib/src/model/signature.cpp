#include "model/signature.hpp"

#include "model/subject_kind.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

std::string parameter_list(const std::vector<Parameter>& parameters) {
  std::vector<std::string> parts;
  for (const Parameter& parameter : parameters) {
    std::string text(trim(parameter.type.spelling() + " " + parameter.name));
    parts.push_back(parameter.default_value.empty() ? text
                                                    : text + " = " + parameter.default_value);
  }
  return join(parts, ", ");
}

std::string words_for(const Symbol& symbol,
                      std::initializer_list<std::pair<Trait, std::string_view>> words) {
  std::string text;
  for (const auto& [trait, word] : words) {
    text += symbol.is(trait) ? word : "";
  }
  return text;
}

std::string function_signature(const Symbol& symbol) {
  const std::string type = symbol.known_type().spelling();
  return type + (type.empty() ? "" : " ") + symbol.name + "(" + parameter_list(symbol.parameters) +
         words_for(symbol, {{Trait::cut_parameters, ", …"}}) + ")" +
         words_for(symbol, {{Trait::const_, " const"},
                            {Trait::volatile_, " volatile"},
                            {Trait::lvalue, " &"},
                            {Trait::rvalue, " &&"},
                            {Trait::noexcept_, " noexcept"}}) +
         (symbol.noexcept_condition.empty() ? "" : "(" + symbol.noexcept_condition + ")") +
         words_for(symbol, {{Trait::override_, " override"},
                            {Trait::final_, " final"},
                            {Trait::pure, " = 0"},
                            {Trait::deleted, " = delete"},
                            {Trait::defaulted, " = default"}});
}

std::string class_signature(const Symbol& symbol) {
  auto bases = transformed(symbol.known_bases(), [&](const Base& base) {
    return (base.access == Access::unknown ? "" : std::string(to_string(base.access)) + " ") +
           (base.is_virtual.value_or(false) ? "virtual " : "") + base.name +
           base.arguments.value_or("");
  });
  return std::string(kind_name(symbol)) + " " + symbol.name +
         words_for(symbol, {{Trait::final_, " final"}}) + (bases.empty() ? "" : " : ") +
         join(bases, ", ");
}

std::string with_lead(std::string_view lead, const std::optional<std::string>& text) {
  return text && !text->empty() ? std::string(lead) + *text : "";
}

std::string bare_signature(const Symbol& symbol) {
  switch (symbol.kind) {
  case SymbolKind::function: return function_signature(symbol);
  case SymbolKind::variable:
    return symbol.known_type().spelling() + " " + symbol.name + with_lead(" : ", symbol.bit_width) +
           with_lead(" = ", symbol.value);
  case SymbolKind::enum_:
    return "enum " + words_for(symbol, {{Trait::scoped, "class "}}) + symbol.name +
           with_lead(" : ", symbol.known_type().spelling());
  case SymbolKind::enumerator: return symbol.name + with_lead(" = ", symbol.value);
  case SymbolKind::alias:
    return "using " + symbol.name + with_lead(" = ", symbol.known_type().spelling());
  case SymbolKind::using_: return "using " + symbol.value.value_or("");
  case SymbolKind::macro:
    return "#define " + symbol.name +
           (symbol.is(Trait::function_like) ? "(" + parameter_list(symbol.parameters) + ")" : "") +
           with_lead(" ", symbol.value);
  case SymbolKind::concept_: return "concept " + symbol.name + with_lead(" = ", symbol.constraint);
  default: return class_signature(symbol);
  }
}

} // namespace

std::string signature(const Symbol& symbol) {
  return (symbol.is_template() ? "template<" + parameter_list(*symbol.template_parameters) + "> "
                               : "") +
         (symbol.kind == SymbolKind::concept_ || with_lead("", symbol.constraint).empty()
              ? ""
              : "requires " + *symbol.constraint + " ") +
         words_for(symbol, {{Trait::friend_, "friend "},
                            {Trait::static_, "static "},
                            {Trait::virtual_, "virtual "},
                            {Trait::explicit_, "explicit "},
                            {Trait::constexpr_, "constexpr "},
                            {Trait::mutable_, "mutable "}}) +
         bare_signature(symbol);
}

std::string call_form(const Symbol& symbol) {
  if (symbol.kind != SymbolKind::function) {
    return {};
  }
  auto types = transformed(symbol.parameters,
                           [&](const Parameter& parameter) { return parameter.type.spelling(); });
  return symbol.qualified_name() + "(" + join(types, ", ") +
         words_for(symbol, {{Trait::cut_parameters, ", …"}}) + ")" +
         words_for(symbol,
                   {{Trait::const_, " const"}, {Trait::lvalue, " &"}, {Trait::rvalue, " &&"}});
}

} // namespace doxdiff

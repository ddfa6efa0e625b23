#include "model/symbol.hpp"

#include "support/text.hpp"

#include <array>

namespace doxdiff {
namespace {

std::string parameter_list(const std::vector<Parameter>& parameters) {
  std::vector<std::string> parts;
  for (const Parameter& parameter : parameters) {
    std::string text(trim(parameter.type + " " + parameter.name));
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
  const std::string type = symbol.type.value_or("");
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
  std::vector<std::string> bases;
  for (const Base& base : symbol.bases.value_or(std::vector<Base>())) {
    bases.push_back(
        (base.access == Access::unknown ? "" : std::string(to_string(base.access)) + " ") +
        (base.is_virtual.value_or(false) ? "virtual " : "") + base.name +
        base.arguments.value_or(""));
  }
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
    return symbol.type.value_or("") + " " + symbol.name + with_lead(" : ", symbol.bit_width) +
           with_lead(" = ", symbol.value);
  case SymbolKind::enum_:
    return "enum " + words_for(symbol, {{Trait::scoped, "class "}}) + symbol.name +
           with_lead(" : ", symbol.type);
  case SymbolKind::enumerator: return symbol.name + with_lead(" = ", symbol.value);
  case SymbolKind::alias: return "using " + symbol.name + with_lead(" = ", symbol.type);
  case SymbolKind::macro:
    return "#define " + symbol.name +
           (symbol.is(Trait::function_like) ? "(" + parameter_list(symbol.parameters) + ")" : "") +
           with_lead(" ", symbol.value);
  case SymbolKind::concept_: return "concept " + symbol.name + with_lead(" = ", symbol.constraint);
  default: return class_signature(symbol);
  }
}

} // namespace

bool Symbol::is_class() const {
  return kind == SymbolKind::class_ || kind == SymbolKind::struct_ || kind == SymbolKind::union_;
}

bool Symbol::is_constructor() const {
  return kind == SymbolKind::function && is(Trait::member) &&
         without_arguments(name) == without_arguments(split_scope(scope).second);
}

std::string Symbol::qualified_name() const {
  return qualify(scope, name);
}

bool same_parameter_types(const Symbol& a, const Symbol& b) {
  return std::equal(a.parameters.begin(), a.parameters.end(), b.parameters.begin(),
                    b.parameters.end(),
                    [](const Parameter& x, const Parameter& y) { return x.type == y.type; });
}

std::string_view kind_name(const Symbol& symbol) {
  static constexpr std::array<std::string_view, 11> names{
      "namespace", "class", "struct",     "union", "concept", "function",
      "variable",  "enum",  "enumerator", "alias", "macro"};
  if (symbol.is(Trait::member) && symbol.kind == SymbolKind::function) {
    return symbol.is_constructor() ? "constructor" : "method";
  }
  if (symbol.is(Trait::member) && symbol.kind == SymbolKind::variable) {
    return "field";
  }
  return names.at(static_cast<std::size_t>(symbol.kind));
}

std::string signature(const Symbol& symbol) {
  const bool is_template = symbol.template_parameters && !symbol.template_parameters->empty();
  return (is_template ? "template<" + parameter_list(*symbol.template_parameters) + "> " : "") +
         (symbol.kind == SymbolKind::concept_ || with_lead("", symbol.constraint).empty()
              ? ""
              : "requires " + *symbol.constraint + " ") +
         words_for(symbol, {{Trait::static_, "static "},
                            {Trait::virtual_, "virtual "},
                            {Trait::explicit_, "explicit "},
                            {Trait::constexpr_, "constexpr "},
                            {Trait::mutable_, "mutable "}}) +
         bare_signature(symbol);
}

std::string brief_of(const Symbol& symbol) {
  const std::string text = symbol.documentation.value_or("");
  return symbol.brief.empty() ? text.substr(0, text.find(". ")) : symbol.brief;
}

std::string_view to_string(Access access) {
  static constexpr std::array<std::string_view, 4> names{"public", "protected", "private",
                                                         "unknown"};
  return names.at(static_cast<std::size_t>(access));
}

std::string qualify(std::string_view scope, std::string_view name) {
  std::string result(scope);
  result += scope.empty() || name.empty() ? "" : "::";
  return result += name;
}

std::pair<std::string_view, std::string_view> split_scope(std::string_view qualified) {
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t i = 0; i < qualified.size(); ++i) {
    const std::string_view rest = qualified.substr(i);
    // What follows "operator" is part of the name, whatever it holds.
    if (i == start && rest.starts_with("operator") && (rest.size() == 8 || !is_word(rest[8]))) {
      break;
    }
    depth += static_cast<int>(contains("<({", rest.substr(0, 1))) -
             static_cast<int>(depth > 0 && contains(">)}", rest.substr(0, 1)));
    if (depth == 0 && rest.starts_with("::")) {
      start = ++i + 1;
    }
  }
  return {qualified.substr(0, start < 2 ? 0 : start - 2), qualified.substr(start)};
}

std::string_view without_arguments(std::string_view name) {
  int depth = 0;
  for (std::size_t i = name.size(); name.ends_with('>') && i-- > 0;) {
    depth += static_cast<int>(name[i] == '>') - static_cast<int>(name[i] == '<');
    if (depth == 0) {
      return trim(name.substr(0, i));
    }
  }
  return name;
}

} // namespace doxdiff

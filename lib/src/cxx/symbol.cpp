#include "cxx/symbol.hpp"

#include "cxx/names.hpp"

#include <array>

namespace doxdiff {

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
  return std::ranges::equal(a.parameters, b.parameters, [](const Parameter& x, const Parameter& y) {
    return x.type == y.type;
  });
}

bool any_token_of(const Symbol& symbol, bool (*test)(std::string_view token)) {
  const auto in_text = [&](std::string_view text) { return any_of(tokenize(text), test); };
  const auto in_parameter = [&](const Parameter& parameter) {
    return any_of(parameter.type.tokens(), test) || test(parameter.name) ||
           in_text(parameter.default_value);
  };
  const auto in_base = [&](const Base& base) {
    return in_text(base.name) || in_text(base.arguments.value_or(""));
  };
  return in_text(symbol.name) || any_of(symbol.known_type().tokens(), test) ||
         any_of(symbol.parameters, in_parameter) ||
         (symbol.template_parameters && any_of(*symbol.template_parameters, in_parameter)) ||
         any_of(symbol.known_bases(), in_base) || in_text(symbol.constraint.value_or("")) ||
         in_text(symbol.noexcept_condition) || in_text(symbol.bit_width.value_or(""));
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

} // namespace doxdiff

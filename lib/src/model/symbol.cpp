#include "model/symbol.hpp"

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

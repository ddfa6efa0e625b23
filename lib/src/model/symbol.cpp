#include "model/symbol.hpp"

#include "support/text.hpp"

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

bool name_ends_with(std::string_view name, std::string_view ending) {
  return consume_suffix(name, ending) &&
         (name.empty() || name.ends_with('/') || name.ends_with("::"));
}

} // namespace doxdiff

#include "cxx/symbol_table.hpp"

#include "cxx/names.hpp"

namespace doxdiff {
namespace {

/// The run in which `order` gives 0; it is negative before that and positive after.
template <typename Order>
SymbolRange run_of(const std::vector<const Symbol*>& symbols, const Order& order) {
  const auto first = std::partition_point(symbols.begin(), symbols.end(),
                                          [&](const Symbol* symbol) { return order(*symbol) < 0; });
  // Most runs are short, so that the end is sought near the start first.
  std::ptrdiff_t step = 1;
  while (step < symbols.end() - first && order(*first[step]) == 0) {
    step *= 2;
  }
  const auto last = std::partition_point(first, first + std::min(step, symbols.end() - first),
                                         [&](const Symbol* symbol) { return order(*symbol) == 0; });
  return SymbolRange({first, last});
}

} // namespace

bool is_before(const Symbol& a, const Symbol& b) {
  const int order = a.scope.compare(b.scope);
  return order != 0 ? order < 0 : a.name < b.name;
}

SymbolRange SymbolTable::members_of(std::string_view scope) const {
  return run_of(m_symbols, [&](const Symbol& symbol) { return symbol.scope.compare(scope); });
}

SymbolRange SymbolTable::named(std::string_view scope, std::string_view name) const {
  return run_of(m_symbols, [&](const Symbol& symbol) {
    const int order = symbol.scope.compare(scope);
    return order != 0 ? order : symbol.name.compare(name);
  });
}

const Symbol* SymbolTable::scope_named(std::string_view qualified) const {
  const auto [scope, name] = split_scope(qualified);
  for (const Symbol& symbol : named(scope, name)) {
    if (symbol.is_class() || symbol.kind == SymbolKind::namespace_) {
      return &symbol;
    }
  }
  return nullptr;
}

const Symbol* SymbolTable::owner_of(const Symbol& symbol) const {
  const Symbol* owner =
      symbol.is(Trait::member) && !symbol.scope.empty() ? scope_named(symbol.scope) : nullptr;
  return owner != nullptr && owner->is_class() ? owner : nullptr;
}

std::vector<const Symbol*> SymbolTable::ancestors_of(const Symbol& type) const {
  std::vector<const Symbol*> found{&type};
  for (std::size_t i = 0; i < found.size(); ++i) {
    for (const Base& base : found[i]->known_bases()) {
      const Symbol* ancestor = scope_named(base.name);
      if (ancestor != nullptr && !has(found, ancestor)) {
        found.push_back(ancestor);
      }
    }
  }
  found.erase(found.begin());
  return found;
}

const Symbol* SymbolTable::resolve_type(std::string_view name, std::string_view scope) const {
  while (true) {
    const std::string qualified = qualify(scope, name);
    const auto [holder, last] = split_scope(qualified);
    for (const Symbol& symbol : named(holder, last)) {
      if (symbol.is_class() || symbol.kind == SymbolKind::enum_ ||
          symbol.kind == SymbolKind::alias) {
        return &symbol;
      }
    }
    if (scope.empty()) {
      return nullptr;
    }
    scope = split_scope(scope).first;
  }
}

SymbolRange SymbolTable::starting_with(std::string_view scope, std::string_view prefix) const {
  return run_of(m_symbols, [&](const Symbol& symbol) {
    const int order = symbol.scope.compare(scope);
    return order != 0 ? order : symbol.name.compare(0, prefix.size(), prefix);
  });
}

} // namespace doxdiff

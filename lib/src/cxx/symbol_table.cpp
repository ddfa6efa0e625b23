#include "cxx/symbol_table.hpp"

#include "cxx/names.hpp"
#include "support/containers.hpp"

#include <mutex>

namespace doxdiff {
namespace {

/// The run in which `order` gives 0; it is negative before that and positive after.
template <typename Order>
SymbolRange run_of(std::span<const Symbol* const> symbols, const Order& order) {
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

struct SymbolTable::Hierarchy {
  std::once_flag is_made;
  std::vector<const Symbol*> classes;
  /// These go by places in `classes`.
  std::unordered_map<const Symbol*, std::size_t> places;
  std::vector<std::vector<std::size_t>> bases;
  std::unordered_map<std::string_view, std::size_t> member_counts;

  std::vector<std::size_t> find_bases(const Symbol& type, const SymbolTable& table) const {
    std::vector<std::size_t> found;
    for (const Base& base : type.known_bases()) {
      if (const std::size_t* place = lookup(places, table.scope_named(base.name))) {
        found.push_back(*place);
      }
    }
    return found;
  }
};

SymbolTable::SymbolTable(std::vector<const Symbol*> symbols)
    : m_symbols(std::move(symbols)), m_hierarchy(std::make_shared<Hierarchy>()) {
  for (std::size_t first = 0; first < m_symbols.size();) {
    const std::string& name = m_symbols[first]->scope;
    const SymbolRange members =
        run_of(std::span(m_symbols).subspan(first),
               [&](const Symbol& symbol) { return symbol.scope.compare(name); });
    m_scopes[name] = {first, members.size()};
    first += members.size();
  }
  for (auto& [name, scope] : m_scopes) {
    scope.own = find_scope(name);
  }
}

std::span<const Symbol* const> SymbolTable::run_in(std::string_view scope) const {
  const Scope* known = lookup(m_scopes, scope);
  return known == nullptr ? std::span<const Symbol* const>()
                          : std::span(m_symbols).subspan(known->first, known->count);
}

const SymbolTable::Hierarchy& SymbolTable::hierarchy() const {
  Hierarchy& made = *m_hierarchy;
  std::call_once(made.is_made, [&] {
    for (const Symbol* symbol : m_symbols) {
      if (symbol->is_class()) {
        made.places[symbol] = made.classes.size();
        made.classes.push_back(symbol);
      }
      if (!symbol->scope.empty()) {
        ++made.member_counts[symbol->name];
      }
    }
    for (const Symbol* type : made.classes) {
      made.bases.push_back(made.find_bases(*type, *this));
    }
  });
  return made;
}

SymbolRange SymbolTable::members_of(std::string_view scope) const {
  return SymbolRange(run_in(scope));
}

SymbolRange SymbolTable::named(std::string_view scope, std::string_view name) const {
  return run_of(run_in(scope), [&](const Symbol& symbol) { return symbol.name.compare(name); });
}

const Symbol* SymbolTable::scope_named(std::string_view qualified) const {
  const Scope* known = lookup(m_scopes, qualified);
  return known != nullptr ? known->own : find_scope(qualified);
}

const Symbol* SymbolTable::find_scope(std::string_view qualified) const {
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
  std::vector<const Symbol*> found;
  find_ancestor(type, [&](const Symbol& ancestor) {
    found.push_back(&ancestor);
    return false;
  });
  return found;
}

const Symbol* SymbolTable::find_ancestor(const Symbol& type,
                                         const std::function<bool(const Symbol&)>& test) const {
  if (type.known_bases().empty()) {
    return nullptr;
  }
  const Hierarchy& all = hierarchy();
  std::vector<std::size_t> queue;
  std::vector<bool> is_queued(all.classes.size());
  const auto add = [&](const std::vector<std::size_t>& bases) {
    for (const std::size_t base : bases) {
      if (!is_queued[base] && all.classes[base] != &type) {
        is_queued[base] = true;
        queue.push_back(base);
      }
    }
  };
  add(all.find_bases(type, *this));
  for (std::size_t next = 0; next < queue.size();) {
    const std::size_t place = queue[next++];
    if (test(*all.classes[place])) {
      return all.classes[place];
    }
    add(all.bases[place]);
  }
  return nullptr;
}

std::size_t SymbolTable::count_members(std::string_view name) const {
  const std::size_t* count = lookup(hierarchy().member_counts, name);
  return count == nullptr ? 0 : *count;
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
  return run_of(run_in(scope), [&](const Symbol& symbol) {
    return symbol.name.compare(0, prefix.size(), prefix);
  });
}

} // namespace doxdiff

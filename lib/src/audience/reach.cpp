#include "audience/reach.hpp"

#include "cxx/names.hpp"

#include <set>

namespace doxdiff {

Reach::Reach(const Audience& audience) : m_audience(audience), m_symbols(audience.symbols()) {
  std::vector<const Symbol*> classes;
  for (const Symbol& symbol : m_symbols.all()) {
    if (symbol.is_class() && !audience.is_in_source_file(symbol)) {
      classes.push_back(&symbol);
      // What lies outside the public paths, users have no header for.
      const bool is_includable =
          symbol.files.empty() || audience.is_within_reach(audience.declaring_file(symbol));
      if (is_includable && !audience.is_public(symbol)) {
        m_internal_names.emplace(without_arguments(symbol.name));
      }
    }
  }
  for (const Symbol* type : m_internal_names.empty() ? std::vector<const Symbol*>() : classes) {
    for (const Base& base : type->known_bases()) {
      if (const Symbol* ancestor = m_symbols.scope_named(base.name)) {
        m_holders[ancestor].push_back(type);
      }
    }
    if (audience.is_public(*type)) {
      follow(*type, type);
    }
  }
  for (const Symbol& symbol : m_internal_names.empty() ? SymbolRange() : m_symbols.all()) {
    for (const Symbol* named : internal_classes_in(symbol)) {
      const Symbol* owner = m_symbols.owner_of(symbol);
      if (owner != nullptr && symbol.kind == SymbolKind::variable &&
          !symbol.known_type().tree().is_compound()) {
        m_holders[named].push_back(owner);
      }
      if (symbol.access == Access::public_ && audience.is_public(symbol) &&
          m_routes.try_emplace(named, named).second) {
        follow(*named, named);
      }
    }
  }
}

void Reach::follow(const Symbol& type, const Symbol* route) {
  for (const Base& base : type.known_bases()) {
    const Symbol* ancestor =
        base.access == Access::private_ ? nullptr : m_symbols.scope_named(base.name);
    if (ancestor != nullptr && m_internal_names.contains(without_arguments(ancestor->name)) &&
        !m_audience.is_public(*ancestor) && m_routes.try_emplace(ancestor, route).second) {
      follow(*ancestor, route);
    }
  }
}

/// The one that it is, returns or points to; not one among a template's arguments.
std::vector<const Symbol*> Reach::internal_classes_in(const Symbol& declaration) const {
  const TokenSpan tokens = declaration.type ? declaration.type->tokens() : TokenSpan();
  if (!any_of(tokens, [&](std::string_view token) { return m_internal_names.contains(token); })) {
    return {};
  }
  const Symbol* named =
      m_symbols.resolve_type(core_of(declaration.type->tree()).text, declaration.scope);
  return named != nullptr && named->is_class() && !m_audience.is_public(*named)
             ? std::vector{named}
             : std::vector<const Symbol*>();
}

const Symbol* Reach::route_to(const Symbol& type) const {
  const Symbol* const* route = lookup(m_routes, &type);
  return route == nullptr ? nullptr : *route;
}

std::vector<const Symbol*> Reach::holders_of(const Symbol& type) const {
  std::vector<const Symbol*> holders;
  std::set<const Symbol*> seen{&type};
  for (std::vector<const Symbol*> pending{&type}; !pending.empty();) {
    const std::vector<const Symbol*>* direct = lookup(m_holders, pending.back());
    pending.pop_back();
    for (const Symbol* holder : direct == nullptr ? std::span<const Symbol* const>() : *direct) {
      if (seen.insert(holder).second) {
        (m_audience.is_public(*holder) ? holders : pending).push_back(holder);
      }
    }
  }
  return holders;
}

} // namespace doxdiff

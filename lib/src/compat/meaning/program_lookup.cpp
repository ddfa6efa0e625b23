// The part of Program that looks up names.
#include "compat/meaning/program.hpp"

#include "cxx/names.hpp"

namespace doxdiff {

bool names_type(const Found& found) {
  return found.symbol->is_class() || found.symbol->kind == SymbolKind::enum_ ||
         found.symbol->kind == SymbolKind::alias;
}

const Found* type_among(const Lookup& lookup) {
  const auto found = std::ranges::find_if(lookup.found, names_type);
  return found == lookup.found.end() ? nullptr : &*found;
}

bool is_in_force(const Symbol& symbol) {
  return !symbol.is(Trait::phantom) &&
         !(symbol.is(Trait::has_alternatives) && !symbol.placement->is_usual());
}

Lookup Program::look_up(std::string_view scope, std::string_view name) const {
  if (scope.empty()) {
    return in_scope("", {}, name);
  }
  const Symbol* own = m_symbols.scope_named(scope);
  if (own != nullptr || !m_symbols.members_of(scope).empty()) {
    return in_scope(std::string(scope), {own != nullptr && own->is_class() ? own : nullptr}, name);
  }
  const auto [outer, last] = split_scope(scope);
  return inside(look_up(outer, last), name);
}

Lookup Program::look_up_from(std::string_view scope, std::string_view name) const {
  const Step step(*this);
  const auto [qualifier, last] = split_scope(name);
  if (step.is_too_far()) {
    return {{}, true};
  }
  if (name.starts_with("::")) {
    return look_up_from("", name.substr(2));
  }
  if (!qualifier.empty()) {
    const Lookup outer = look_up_from(scope, without_arguments(qualifier));
    return outer.found.empty() ? Lookup{look_up(qualifier, last).found, true} : inside(outer, last);
  }
  for (;; scope = split_scope(scope).first) {
    Lookup lookup = look_up(scope, name);
    // A class's own name finds the class, and not its constructors.
    std::erase_if(lookup.found, [](const Found& found) { return found.symbol->is_constructor(); });
    if (!lookup.found.empty() || scope.empty()) {
      return lookup;
    }
  }
}

Lookup Program::members_named(const Found& type, std::string_view name) const {
  return in_scope(type.symbol->qualified_name(), type, name);
}

const Symbol* Program::macro_named(std::string_view name) const {
  for (const Symbol& symbol : m_symbols.named("", name)) {
    if (symbol.kind == SymbolKind::macro && is_in_force(symbol)) {
      return &symbol;
    }
  }
  return nullptr;
}

Lookup Program::inside(const Lookup& outer, std::string_view name) const {
  for (const Found& found : outer.found) {
    if (found.symbol->kind == SymbolKind::namespace_) {
      return in_scope(found.symbol->qualified_name(), {}, name);
    }
    const Found type =
        found.symbol->kind == SymbolKind::alias ? definition_of(type_of(found)) : found;
    if (type.symbol != nullptr && type.symbol->is_class()) {
      // Through an alias, the constructors and the destructor go by its name.
      const std::string_view mark = name.substr(0, name.starts_with('~') ? 1 : 0);
      return name.substr(mark.size()) == found.symbol->name
                 ? members_named(type,
                                 std::string(mark).append(without_arguments(type.symbol->name)))
                 : members_named(type, name);
    }
    for (const Symbol& value :
         type.symbol == nullptr ? std::span<const Symbol>() : type.symbol->enumerators) {
      if (value.name == name) {
        return {{{&value, type.access, {}, type.symbol}}};
      }
    }
  }
  return {{}, outer.is_open || any_of(outer.found, [](const Found& found) {
                return found.symbol->kind == SymbolKind::alias;
              })};
}

Lookup Program::in_scope(const std::string& scope, const Found& type, std::string_view name) const {
  const Step step(*this);
  Lookup result{{}, step.is_too_far()};
  bool is_declared = result.is_open;
  for (const Symbol& symbol : result.is_open ? SymbolRange() : m_symbols.named(scope, name)) {
    if (symbol.kind == SymbolKind::macro || symbol.is(Trait::friend_) || !is_in_force(symbol)) {
      continue;
    }
    is_declared = true;
    const Access access = symbol.access == Access::unknown ? Access::public_ : symbol.access;
    if (symbol.kind != SymbolKind::using_) {
      result.found.push_back({&symbol, access, type.bindings});
      continue;
    }
    const std::string_view target = split_scope(*symbol.value).second;
    const bool inherits_constructors = type.symbol != nullptr && target != symbol.name;
    Lookup brought =
        type.symbol == nullptr ? look_up_from(scope, *symbol.value) : in_bases(type, target);
    result.is_open =
        result.is_open || brought.is_open || (brought.found.empty() && !inherits_constructors);
    for (Found& found : brought.found) {
      found.access = inherits_constructors ? found.symbol->access : access;
      result.found.push_back(std::move(found));
    }
  }
  auto [values, is_new] = m_enumerators.try_emplace(scope);
  for (const Symbol& owner : is_new ? m_symbols.members_of(scope) : SymbolRange()) {
    for (const Symbol& value :
         owner.is(Trait::scoped) ? std::span<const Symbol>() : owner.enumerators) {
      values->second.try_emplace(value.name, Found{&value, owner.access, {}, &owner});
    }
  }
  if (const Found* value = lookup(values->second, name)) {
    result.found.push_back(*value);
  }
  if (!is_declared && result.found.empty()) {
    result = in_nominated(scope, name);
  }
  const bool is_special = type.symbol != nullptr && (name == without_arguments(type.symbol->name) ||
                                                     name.starts_with('~') || name == "operator=");
  return is_declared || !result.found.empty() || type.symbol == nullptr || is_special
             ? result
             : in_bases(type, name);
}

const std::vector<Found>& Program::nominated_in(const std::string& scope) const {
  static const std::vector<Found> nothing;
  const auto first = m_directives.lower_bound({scope, ""});
  if (first == m_directives.end() || first->first != scope) {
    return nothing;
  }
  const auto [entry, is_new] = m_nominated.try_emplace(scope);
  std::vector<Found> all;
  for (auto next = first; is_new && next != m_directives.end() && next->first == scope; ++next) {
    append(all, look_up_from(scope, next->second).found);
  }
  return is_new ? entry->second = std::move(all) : entry->second;
}

std::vector<Found> Program::nominated_with(const std::string& scope, std::string_view name) const {
  constexpr std::size_t few = 8;
  const std::vector<Found>& all = nominated_in(scope);
  if (all.size() <= few) {
    return all;
  }
  const auto [entry, is_new] = m_offers.try_emplace(scope);
  for (const Found& holder : is_new ? std::span(all) : std::span<const Found>()) {
    const std::string inner = holder.symbol->qualified_name();
    const auto directive = m_directives.lower_bound({inner, ""});
    const bool may_offer_any = holder.symbol->kind != SymbolKind::namespace_ ||
                               (directive != m_directives.end() && directive->first == inner);
    for (const Symbol& member : may_offer_any ? SymbolRange() : m_symbols.members_of(inner)) {
      entry->second[member.name].push_back(holder);
      for (const Symbol& value : member.enumerators) {
        entry->second[value.name].push_back(holder);
      }
    }
    if (may_offer_any) {
      entry->second["*"].push_back(holder);
    }
  }
  std::vector<Found> holders;
  for (const std::string_view key : {name, std::string_view("*")}) {
    if (const std::vector<Found>* some = lookup(entry->second, key)) {
      append(holders, *some);
    }
  }
  return holders;
}

Lookup Program::in_nominated(const std::string& scope, std::string_view name) const {
  Lookup result;
  if (const auto* successor =
          m_successors.empty() ? nullptr : lookup(m_successors, qualify(scope, name))) {
    result.found.push_back({*successor});
  }
  const std::vector<Found> nominated = nominated_with(scope, name);
  if (nominated.empty() || !m_followed.insert(scope).second) {
    return result;
  }
  for (const Found& holder : nominated) {
    for (Found& found : inside({{holder}}, name).found) {
      if (!any_of(result.found,
                  [&](const Found& earlier) { return earlier.symbol == found.symbol; })) {
        result.found.push_back(std::move(found));
      }
    }
  }
  m_followed.erase(scope);
  return result;
}

Lookup Program::in_bases(const Found& type, std::string_view name) const {
  Lookup result;
  for (const Parent& base : bases_of(type)) {
    Lookup inherited = base.symbol == nullptr ? Lookup{{}, true} : members_named(base, name);
    result.is_open = result.is_open || inherited.is_open;
    for (Found& found : inherited.found) {
      found.access = std::max(found.access, base.access);
      if (!any_of(result.found,
                  [&](const Found& earlier) { return earlier.symbol == found.symbol; })) {
        result.found.push_back(std::move(found));
      }
    }
  }
  return result;
}

std::vector<Parent> Program::bases_of(const Found& type) const {
  const Step step(*this);
  if (const auto* known =
          type.bindings.empty() && !step.is_too_far() ? lookup(m_bases, type.symbol) : nullptr) {
    return *known;
  }
  std::vector<Parent> parents;
  // The bases are named from outside the class.
  Symbol head{.kind = SymbolKind::alias,
              .scope = type.symbol->scope,
              .template_parameters = type.symbol->template_parameters};
  for (const Base& base : type.symbol->known_bases()) {
    const std::string prefix = m_symbols.scope_named(base.name) != nullptr ? "::" : "";
    Parent& parent = parents.emplace_back();
    parent.type = step.is_too_far()
                      ? TypeNode()
                      : resolve(Type(prefix + base.name + base.arguments.value_or("")).tree(), head,
                                type.bindings);
    static_cast<Found&>(parent) = definition_of(parent.type);
    parent.symbol =
        parent.symbol == type.symbol || (parent.symbol != nullptr && !parent.symbol->is_class())
            ? nullptr
            : parent.symbol;
    parent.access = base.access == Access::unknown ? Access::public_ : base.access;
  }
  if (type.bindings.empty() && all_of(parents, [](const Parent& parent) {
        return parent.symbol != nullptr && parent.bindings.empty();
      })) {
    m_bases[type.symbol] = parents;
  }
  return parents;
}

std::vector<const Symbol*> Program::members_of(const Symbol& type) const {
  std::vector<const Symbol*> members;
  for (const Symbol& member : m_symbols.members_of(type.qualified_name())) {
    if (!member.is(Trait::phantom) && (!member.is_scanned() || member.placement->is_usual() ||
                                       !type.is_scanned() || !type.placement->is_usual())) {
      members.push_back(&member);
    }
  }
  return members;
}

bool Program::is_specialised(const Symbol& type) const {
  return any_of(m_symbols.starting_with(type.scope, type.name + "<"),
                std::mem_fn(&Symbol::is_class));
}

Found Program::definition_of(const TypeNode& type) const {
  const TypeNode& name = type.kind == TypeNode::Kind::instance ? type.parts.front() : type;
  if (name.kind != TypeNode::Kind::name || !name.text.starts_with("::")) {
    return {};
  }
  const auto [scope, own] = split_scope(std::string_view(name.text).substr(2));
  for (const Symbol& symbol : m_symbols.named(scope, own)) {
    if ((symbol.is_class() || symbol.kind == SymbolKind::enum_) && is_in_force(symbol)) {
      const bool has_arguments = type.kind == TypeNode::Kind::instance;
      return {&symbol, Access::public_,
              has_arguments ? bind(symbol, {type.parts.begin() + 1, type.parts.end()}, {})
                            : Bindings()};
    }
  }
  return {};
}

} // namespace doxdiff

#include "cxx/names.hpp"
#include "diff/api/findings.hpp"

namespace doxdiff {

Finding removal_of(const ApiIndexes& indexes, const TypeMatcher& types,
                   const StringMap<std::string>& renames, const Symbol& symbol) {
  const std::string* renamed = lookup(renames, symbol.scope);
  const Symbol* owner = symbol.is(Trait::member)
                            ? indexes.new_.scope_named(renamed == nullptr ? symbol.scope : *renamed)
                            : nullptr;
  const bool has_overloads =
      any_of(indexes.new_.named(symbol.scope, symbol.name),
             [](const Symbol& kept) { return kept.kind == SymbolKind::function; });
  const Symbol* inherited =
      owner == nullptr ? nullptr
                       : find_inherited(indexes, types, Side::new_, *owner, Side::old_, symbol);
  if (inherited != nullptr && inherited->access <= symbol.access &&
      (!inherited->is(Trait::pure) || symbol.is(Trait::pure))) {
    return {"member-moved-to-base", "now inherited from " + inherited->scope, {}};
  }
  const bool copies =
      symbol.parameters.size() == 1 && symbol.parameters[0].type.tree().is_reference() &&
      symbol.parameters[0].type.mentions(without_arguments(split_scope(symbol.scope).second)) &&
      (symbol.is_constructor() || symbol.name == "operator=");
  if (symbol.is(Trait::deleted)) {
    return {"function-undeleted", "no longer declared as deleted", {}};
  }
  if ((symbol.name.starts_with('~') && !symbol.is(Trait::virtual_)) ||
      (symbol.is_constructor() && symbol.parameters.empty() && !has_overloads) ||
      (copies && indexes.new_.set().provenance.api == ApiSource::xml && !has_overloads)) {
    return {"special-member-made-implicit", "the implicit one takes its place", {}};
  }
  if (symbol.kind == SymbolKind::function && has_overloads && !symbol.is_constructor()) {
    return {"overload-removed", "other overloads remain", {}};
  }
  return {std::string(symbol.is_class() ? "class" : kind_name(symbol)) + "-removed", {}, {}};
}

Finding addition_of(const ApiIndexes& indexes, const TypeMatcher& types,
                    const StringMap<std::string>& renames, const Symbol& symbol) {
  const Symbol* owner = indexes.new_.owner_of(symbol);
  const std::span<const Symbol> earlier = indexes.old_.named(symbol.scope, symbol.name);
  if (symbol.kind == SymbolKind::variable && owner != nullptr && !symbol.is(Trait::static_)) {
    return {"field-added", {}, {}};
  }
  if (symbol.kind != SymbolKind::function) {
    return {"symbol-added", {}, {}};
  }
  if (symbol.is(Trait::deleted) &&
      (!earlier.empty() || symbol.is_constructor() || symbol.name.starts_with("operator") ||
       symbol.name.starts_with('~'))) {
    return {"deleted-function-added", "declared as deleted", {}};
  }
  const Symbol* inherited =
      owner == nullptr ? nullptr
                       : find_inherited(indexes, types, Side::new_, *owner, Side::new_, symbol);
  if (symbol.is(Trait::pure) && (inherited == nullptr || !inherited->is(Trait::pure))) {
    return {"pure-virtual-added", "new pure virtual", {}};
  }
  if (inherited != nullptr || symbol.is(Trait::override_)) {
    return {
        "override-added", inherited == nullptr ? "" : "overrides " + inherited->scope + "'s", {}};
  }
  if (symbol.is(Trait::virtual_)) {
    return {"virtual-method-added", "new virtual", {}};
  }
  const auto needs_arguments = [](const Symbol& constructor) {
    return !constructor.parameters.empty() && constructor.parameters[0].default_value.empty();
  };
  // Pages do not show the private constructors that the class may have had.
  const bool was_implicit =
      earlier.empty() && (indexes.old_.set().provenance.api == ApiSource::xml ||
                          (owner != nullptr && owner->kind == SymbolKind::struct_));
  if (symbol.is_constructor() && was_implicit && !renames.contains(symbol.scope) &&
      all_of(indexes.new_.named(symbol.scope, symbol.name), needs_arguments)) {
    return {"default-constructor-lost", "the implicit default constructor is gone", {}};
  }
  return {earlier.empty() ? "symbol-added" : "overload-added", {}, {}};
}

} // namespace doxdiff

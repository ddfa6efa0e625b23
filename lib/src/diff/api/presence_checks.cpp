#include "diff/api/presence_checks.hpp"

#include "cxx/names.hpp"
#include "diff/api/inspection.hpp"
#include "diff/comparable/coverage.hpp"

namespace doxdiff {
namespace {

Finding plain_removal(SubjectKind kind) {
  switch (kind) {
  case SubjectKind::namespace_: return finding_of<RuleId::namespace_removed>();
  case SubjectKind::concept_: return finding_of<RuleId::concept_removed>();
  case SubjectKind::function: return finding_of<RuleId::function_removed>();
  case SubjectKind::method: return finding_of<RuleId::method_removed>();
  case SubjectKind::constructor: return finding_of<RuleId::constructor_removed>();
  case SubjectKind::variable: return finding_of<RuleId::variable_removed>();
  case SubjectKind::field: return finding_of<RuleId::field_removed>();
  case SubjectKind::enum_: return finding_of<RuleId::enum_removed>();
  case SubjectKind::enumerator: return finding_of<RuleId::enumerator_removed>();
  case SubjectKind::alias: return finding_of<RuleId::alias_removed>();
  case SubjectKind::macro: return finding_of<RuleId::macro_removed>();
  default: return finding_of<RuleId::class_removed>();
  }
}

bool copies_or_moves(const Symbol& member) {
  return (member.is_constructor() || member.name == "operator=") && member.parameters.size() == 1 &&
         member.parameters[0].type.tree().is_reference() &&
         member.parameters[0].type.mentions(without_arguments(split_scope(member.scope).second));
}

bool needs_arguments(const Symbol& constructor) {
  return !constructor.parameters.empty() && constructor.parameters[0].default_value.empty();
}

} // namespace

Finding check_removal(const ApiIndexes& indexes, const TypeMatcher& types,
                      const StringMap<std::string>& renames, const Symbol& symbol) {
  const std::string* renamed = lookup(renames, symbol.scope);
  const Symbol* owner = symbol.is(Trait::member)
                            ? indexes.new_.scope_named(renamed == nullptr ? symbol.scope : *renamed)
                            : nullptr;
  const Symbol* inherited =
      owner == nullptr ? nullptr
                       : find_inherited(indexes, types, Side::new_, *owner, Side::old_, symbol);
  if (inherited != nullptr && inherited->access <= symbol.access &&
      (!inherited->is(Trait::pure) || symbol.is(Trait::pure))) {
    return finding_of<RuleId::member_moved_to_base>({inherited->scope});
  }
  if (symbol.is(Trait::deleted)) {
    return finding_of<RuleId::function_undeleted>(Undeletion::no_longer_declared);
  }
  const bool has_overloads =
      any_of(indexes.new_.named(symbol.scope, symbol.name),
             [](const Symbol& kept) { return kept.kind == SymbolKind::function; });
  const bool may_be_supplied = (symbol.is_constructor() && symbol.parameters.empty()) ||
                               (copies_or_moves(symbol) &&
                                (symbol.is_scanned() || shows_private_members(indexes.new_.set())));
  if ((symbol.name.starts_with('~') && !symbol.is(Trait::virtual_)) ||
      (may_be_supplied && !has_overloads)) {
    return finding_of<RuleId::special_member_made_implicit>();
  }
  if (symbol.kind == SymbolKind::function && has_overloads && !symbol.is_constructor()) {
    return finding_of<RuleId::overload_removed>();
  }
  return plain_removal(kind_of(symbol));
}

Finding check_addition(const ApiIndexes& indexes, const TypeMatcher& types,
                       const StringMap<std::string>& renames, const Symbol& symbol) {
  const Symbol* owner = indexes.new_.owner_of(symbol);
  const SymbolRange earlier = indexes.old_.named(symbol.scope, symbol.name);
  if (symbol.kind == SymbolKind::variable && owner != nullptr && !symbol.is(Trait::static_)) {
    return finding_of<RuleId::field_added>();
  }
  if (symbol.kind != SymbolKind::function) {
    return finding_of<RuleId::symbol_added>();
  }
  if (symbol.is(Trait::deleted) &&
      (!earlier.empty() || symbol.is_constructor() || symbol.name.starts_with("operator") ||
       symbol.name.starts_with('~'))) {
    return finding_of<RuleId::deleted_function_added>();
  }
  const Symbol* inherited =
      owner == nullptr ? nullptr
                       : find_inherited(indexes, types, Side::new_, *owner, Side::new_, symbol);
  if (symbol.is(Trait::pure) && (inherited == nullptr || !inherited->is(Trait::pure))) {
    return finding_of<RuleId::pure_virtual_added>();
  }
  if (inherited != nullptr || symbol.is(Trait::override_)) {
    return finding_of<RuleId::override_added>({inherited == nullptr ? "" : inherited->scope});
  }
  if (symbol.is(Trait::virtual_)) {
    return finding_of<RuleId::virtual_method_added>();
  }
  // A class may have had private constructors that are not shown.
  const bool was_implicit =
      earlier.empty() && (symbol.is_scanned() || shows_private_members(indexes.old_.set()) ||
                          (owner != nullptr && owner->kind == SymbolKind::struct_));
  if (symbol.is_constructor() && was_implicit && !renames.contains(symbol.scope) &&
      all_of(indexes.new_.named(symbol.scope, symbol.name), needs_arguments)) {
    return finding_of<RuleId::default_constructor_lost>();
  }
  return earlier.empty() ? finding_of<RuleId::symbol_added>()
                         : finding_of<RuleId::overload_added>();
}

} // namespace doxdiff

#include "diff/api/symbol_checks.hpp"

#include "cxx/name_words.hpp"
#include "diff/api/class_checks.hpp"
#include "diff/api/function_checks.hpp"
#include "diff/api/place_checks.hpp"
#include "diff/api/template_checks.hpp"

namespace doxdiff {
namespace {

Findings check_access(const Inspection& pair) {
  const Transition<Access> access{pair.before.access, pair.after.access};
  Findings found;
  if (access.before != access.after && access.before != Access::unknown &&
      access.after != Access::unknown) {
    found.add_either<RuleId::access_reduced, RuleId::access_widened>(access.after > access.before,
                                                                     {access});
  }
  return found;
}

Findings check_variable(const Inspection& pair) {
  const Symbol& before = pair.before;
  const Symbol& after = pair.after;
  const bool is_field = after.is(Trait::member) && !after.is(Trait::static_);
  Findings found;
  if (before.type && after.type && !pair.types.same_variable_type(pair.symbols)) {
    found.add_either<RuleId::field_type_changed, RuleId::variable_type_changed>(is_field,
                                                                                pair.type_change());
  }
  if (after.is(Trait::member)) {
    found.add(pair.check_trait<RuleId::static_added, RuleId::static_removed>(Trait::static_));
  }
  found.add(
      pair.check_trait<RuleId::constexpr_added, RuleId::constexpr_removed>(Trait::constexpr_));
  found.add(pair.check_trait<RuleId::mutable_added, RuleId::mutable_removed>(Trait::mutable_));
  if (pair.differs(Trait::read_only) && after.is(Trait::read_only)) {
    found.add<RuleId::setter_removed>();
  }
  if (pair.differs(before.bit_width, after.bit_width)) {
    found.add<RuleId::bit_field_width_changed>({{*before.bit_width, *after.bit_width}});
  }
  if (before.value && after.value && !before.value->empty() && !after.value->empty() &&
      pair.values_differ(*before.value, *after.value)) {
    found.add_either<RuleId::field_default_changed, RuleId::constant_value_changed>(
        is_field, {{*before.value, *after.value}});
  }
  return found;
}

Findings check_macro(const Inspection& pair) {
  const auto arity = [](const Symbol& macro) {
    const bool takes_more =
        !macro.parameters.empty() && macro.parameters.back().name.ends_with("...");
    return macro.is(Trait::function_like)
               ? std::optional(Arity{macro.parameters.size() - (takes_more ? 1 : 0), takes_more})
               : std::nullopt;
  };
  const std::optional<std::string>& before = pair.before.value;
  const std::optional<std::string>& after = pair.after.value;
  Findings found;
  if (arity(pair.before) != arity(pair.after)) {
    found.add<RuleId::macro_parameters_changed>({arity(pair.before), arity(pair.after)});
  } else if (before && after && pair.values_differ(*before, *after)) {
    found.add_either<RuleId::version_macro_changed, RuleId::macro_value_changed>(
        !pair.after.is(Trait::function_like) && names_version(pair.after.name),
        {{*before, *after}});
  }
  return found;
}

Findings check_enum(const Inspection& pair) {
  Findings found =
      pair.check_trait<RuleId::enum_made_scoped, RuleId::enum_made_unscoped>(Trait::scoped);
  const auto underlying = [](const Symbol& symbol) {
    return symbol.type == Type() && symbol.is(Trait::scoped) ? Type("int") : symbol.type;
  };
  if (pair.before.type != pair.after.type &&
      pair.differs(underlying(pair.before), underlying(pair.after))) {
    found.add<RuleId::enum_underlying_type_changed>(pair.type_change());
  }
  return found;
}

Findings check_alias(const Inspection& pair) {
  return pair.differs(pair.before.type, pair.after.type)
             ? Findings{finding_of<RuleId::alias_target_changed>(pair.type_change())}
             : Findings();
}

Findings check_by_kind(const Inspection& pair) {
  switch (pair.after.kind) {
  case SymbolKind::function: return check_function(pair);
  case SymbolKind::variable: return check_variable(pair);
  case SymbolKind::macro: return check_macro(pair);
  case SymbolKind::enum_: return check_enum(pair);
  case SymbolKind::alias: return check_alias(pair);
  default: return pair.after.is_class() ? check_class(pair) : Findings();
  }
}

} // namespace

Findings check_symbol(const Inspection& pair) {
  const Symbol& before = pair.before;
  const Symbol& after = pair.after;
  Findings found = check_access(pair);
  found.add(check_place(pair));
  if (before.kind == after.kind || (before.is_class() && after.is_class())) {
    found.add(check_template(pair));
    found.add(check_by_kind(pair));
  } else {
    const bool stays_a_type =
        after.kind == SymbolKind::alias && (before.is_class() || before.kind == SymbolKind::enum_);
    found.add_either<RuleId::type_made_alias, RuleId::kind_changed>(stays_a_type,
                                                                    pair.kind_change());
  }
  return found;
}

} // namespace doxdiff

#include "diff/api/function_checks.hpp"

namespace doxdiff {
namespace {

using Parameters = std::vector<Parameter>;

WhichParameter which(const Parameters& parameters, std::size_t place) {
  return {parameters[place].name, parameters[place].name.empty() ? place + 1 : 0};
}

std::vector<std::string> names_of(const Parameters& parameters) {
  return transformed(parameters, &Parameter::name);
}

ExtraParameters extra_parameters(const Parameters& longer, const Parameters& shorter) {
  Parameters extra;
  std::size_t kept = 0;
  for (const Parameter& parameter : longer) {
    if (kept < shorter.size() && (parameter.name.empty() ? parameter.type == shorter[kept].type
                                                         : parameter.name == shorter[kept].name)) {
      ++kept;
    } else {
      extra.push_back({parameter.type, parameter.name, {}});
    }
  }
  return {longer.size() - shorter.size(), kept == shorter.size() ? extra : Parameters()};
}

Findings check_defaults_and_names(const Inspection& pair) {
  Findings found;
  for (std::size_t i = 0; i < pair.before.parameters.size(); ++i) {
    const Parameter& before = pair.before.parameters[i];
    const Parameter& after = pair.after.parameters[i];
    const DefaultChange change{which(pair.after.parameters, i),
                               {{before.default_value, after.default_value}}};
    if (!before.default_value.empty() && after.default_value.empty()) {
      found.add<RuleId::default_argument_removed>(change.parameter);
    } else if (before.default_value.empty() && !after.default_value.empty()) {
      found.add<RuleId::default_argument_added>(change);
    } else if (pair.values_differ(before.default_value, after.default_value)) {
      found.add<RuleId::default_argument_changed>(change);
    }
    if (before.name != after.name && !before.name.empty() && !after.name.empty()) {
      found.add<RuleId::parameter_renamed>({{before.name, after.name}});
    }
  }
  return found;
}

Findings check_parameters(const Inspection& pair) {
  const Parameters& before = pair.before.parameters;
  const Parameters& after = pair.after.parameters;
  if (before == after || pair.before.is(Trait::cut_parameters) ||
      pair.after.is(Trait::cut_parameters)) {
    return {};
  }
  if (after.size() < before.size()) {
    return {finding_of<RuleId::parameter_removed>(extra_parameters(before, after))};
  }
  const ParameterOrder order{names_of(before), names_of(after)};
  if (order.before != order.after && !has(order.before, "") &&
      std::is_permutation(order.before.begin(), order.before.end(), order.after.begin(),
                          order.after.end())) {
    return {finding_of<RuleId::parameters_reordered>(order)};
  }
  Findings found;
  for (std::size_t i = 0; i < before.size(); ++i) {
    if (!pair.types.same_parameter(pair.symbols, before[i], after[i])) {
      found.add<RuleId::parameter_type_changed>({which(after, i), {before[i].type, after[i].type}});
    }
  }
  if (after.size() > before.size()) {
    if (!found.empty() || !after[before.size()].is_optional()) {
      return {finding_of<RuleId::parameter_added>(extra_parameters(after, before))};
    }
    found.add<RuleId::optional_parameter_added>(extra_parameters(after, before));
  }
  found.add(check_defaults_and_names(pair));
  return found;
}

Findings check_noexcept(const Inspection& pair) {
  const Symbol& before = pair.before;
  const Symbol& after = pair.after;
  if (!after.name.starts_with('~') && pair.differs(Trait::noexcept_)) {
    return pair.check_trait<RuleId::noexcept_added, RuleId::noexcept_removed>(Trait::noexcept_);
  }
  if (!before.is(Trait::noexcept_) || !after.is(Trait::noexcept_) ||
      pair.types.same_expression(pair.symbols, before.noexcept_condition,
                                 after.noexcept_condition)) {
    return {};
  }
  return {after.noexcept_condition.empty()
              ? finding_of<RuleId::noexcept_added>(FormerNoexcept::conditional)
              : finding_of<RuleId::noexcept_condition_changed>({after.noexcept_condition})};
}

/// An override is virtual whether or not it says so.
bool inherits_virtual(const Inspection& pair, Side side) {
  const Symbol& method = *pair.symbols[side];
  const Symbol* owner = pair.indexes[side].owner_of(method);
  const Symbol* inherited =
      owner == nullptr ? nullptr
                       : find_inherited(pair.indexes, pair.types, side, *owner, side, method);
  return inherited != nullptr && inherited->is(Trait::virtual_);
}

bool overrides(const Inspection& pair, Side side) {
  return pair.symbols[side]->is(Trait::override_) || inherits_virtual(pair, side);
}

} // namespace

Findings check_function(const Inspection& pair) {
  const Symbol& after = pair.after;
  Findings found;
  // A macro before a constructor is listed as its type.
  if (!after.is_constructor() && pair.differs(pair.before.type, after.type)) {
    found.add<RuleId::return_type_changed>(pair.type_change());
  }
  found.add(check_parameters(pair));
  found.add(pair.check_trait<RuleId::const_added, RuleId::const_removed>(Trait::const_));
  if (pair.differs(Trait::volatile_)) {
    found.add<RuleId::volatile_changed>(after.is(Trait::volatile_) ? Volatility::gained
                                                                   : Volatility::lost);
  }
  if (pair.differs(Trait::lvalue) || pair.differs(Trait::rvalue)) {
    found.add<RuleId::ref_qualifier_changed>(after.is(Trait::lvalue)   ? RefQualifier::lvalue
                                             : after.is(Trait::rvalue) ? RefQualifier::rvalue
                                                                       : RefQualifier::none);
  }
  if (after.is(Trait::member)) {
    found.add(pair.check_trait<RuleId::static_added, RuleId::static_removed>(Trait::static_));
  }
  found.add(check_noexcept(pair));
  found.add(pair.check_trait<RuleId::explicit_added, RuleId::explicit_removed>(Trait::explicit_));
  found.add(
      pair.check_trait<RuleId::constexpr_added, RuleId::constexpr_removed>(Trait::constexpr_));
  found.add(pair.check_trait<RuleId::function_deleted, RuleId::function_undeleted>(Trait::deleted));
  found.add(pair.check_trait<RuleId::method_made_pure, RuleId::method_no_longer_pure>(Trait::pure));
  found.add(pair.check_trait<RuleId::method_made_final, RuleId::final_removed>(Trait::final_));
  if (pair.differs(Trait::virtual_) && !overrides(pair, Side::old_) &&
      (!overrides(pair, Side::new_) ||
       (after.is(Trait::virtual_) && inherits_virtual(pair, Side::new_)))) {
    found.add_either<RuleId::virtual_added, RuleId::virtual_removed>(after.is(Trait::virtual_));
  }
  return found;
}

} // namespace doxdiff

#include "diff/api/template_checks.hpp"

namespace doxdiff {
namespace {

WhichParameter which(const Parameter& parameter) {
  return {parameter.name.empty() ? parameter.type.spelling() : parameter.name};
}

Findings check_constraint(const Inspection& pair) {
  const Symbol& before = pair.before;
  const Symbol& after = pair.after;
  const bool came_or_went = after.kind == SymbolKind::function && before.template_parameters &&
                            after.template_parameters &&
                            before.constraint.has_value() != after.constraint.has_value();
  if (!came_or_went && !pair.differs(before.constraint, after.constraint)) {
    return {};
  }
  const ValueChange change{{before.constraint.value_or(""), after.constraint.value_or("")}};
  if (after.kind == SymbolKind::concept_) {
    return {finding_of<RuleId::concept_changed>(change)};
  }
  return {change.after.empty() ? finding_of<RuleId::constraint_removed>(change)
                               : finding_of<RuleId::constraint_changed>(change)};
}

Findings check_parameter(const Inspection& pair, const Parameter& before, const Parameter& after) {
  Findings found;
  if (!pair.types.same_parameter(pair.symbols, before, after)) {
    found.add<RuleId::template_parameter_kind_changed>({which(after), {before.type, after.type}});
    return found;
  }
  if (before.default_value.empty() != after.default_value.empty()) {
    found.add_either<RuleId::template_default_added, RuleId::template_default_removed>(
        before.default_value.empty(), which(after));
    return found;
  }
  if (pair.values_differ(before.default_value, after.default_value)) {
    found.add<RuleId::template_default_changed>(
        {which(after), {{before.default_value, after.default_value}}});
  }
  if (before.name != after.name && before.type == after.type && !before.name.empty() &&
      !after.name.empty()) {
    found.add<RuleId::template_parameter_renamed>({{before.name, after.name}});
  }
  return found;
}

} // namespace

Findings check_template(const Inspection& pair) {
  Findings found = check_constraint(pair);
  if (!pair.before.template_parameters || !pair.after.template_parameters ||
      pair.before.template_parameters == pair.after.template_parameters) {
    return found;
  }
  const std::vector<Parameter>& before = *pair.before.template_parameters;
  const std::vector<Parameter>& after = *pair.after.template_parameters;
  if (after.size() < before.size()) {
    found.add<RuleId::template_parameter_removed>({before.size(), after.size()});
    return found;
  }
  if (before.empty()) {
    found.add_either<RuleId::function_made_template, RuleId::type_made_template>(
        pair.after.kind == SymbolKind::function);
    return found;
  }
  for (std::size_t i = 0; i < before.size(); ++i) {
    found.add(check_parameter(pair, before[i], after[i]));
  }
  for (const Parameter& added : std::span(after).subspan(before.size())) {
    found.add_either<RuleId::optional_template_parameter_added, RuleId::template_parameter_added>(
        added.is_optional(), which(added));
  }
  return found;
}

} // namespace doxdiff

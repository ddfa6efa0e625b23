#pragma once

#include "model/doubt.hpp"
#include "model/operands.hpp"
#include "rules/rule_table.hpp"

namespace doxdiff {

/// One rule that fired.
struct Finding {
  RuleId rule{};
  /// Of the type that the rule's row gives.
  Operands operands;
  /// Set by diff/evidence/ where the sets do not prove it.
  std::optional<Doubt> doubt;

  template <typename Type>
  const Type& get() const {
    return std::get<Type>(operands);
  }
};

/// The types of a finding that a parameter, a result or a variable changed its own; else null.
inline const TypeChange* types_of(const Finding& finding) {
  const auto* parameter = std::get_if<ParameterTypeChange>(&finding.operands);
  return parameter != nullptr ? &parameter->type : std::get_if<TypeChange>(&finding.operands);
}

template <RuleId rule>
struct RuleRow;

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types.
#define RULE(name, id, severity, breaks_abi, Type, ...)                                            \
  template <>                                                                                      \
  struct RuleRow<RuleId::name> {                                                                   \
    using Name = rule_names::name;                                                                 \
    using Operands = Type;                                                                         \
  };
#include "rules/rules.def"
// NOLINTEND(bugprone-macro-parentheses)

template <RuleId rule>
using OperandsOf = typename RuleRow<rule>::Operands;

template <typename RuleName>
[[gnu::used]] const bool CheckFor<RuleName>::exists = true;

template <RuleId rule>
Finding finding_of(OperandsOf<rule> operands = {}) {
  static_cast<void>(&CheckFor<typename RuleRow<rule>::Name>::exists);
  return {rule, std::move(operands), std::nullopt};
}

/// In the order in which they were found.
class Findings : public std::vector<Finding> {
public:
  using std::vector<Finding>::vector;

  template <RuleId rule>
  void add(OperandsOf<rule> operands = {}) {
    push_back(finding_of<rule>(std::move(operands)));
  }

  /// The first rule where the condition holds, and else the second.
  template <RuleId if_so, RuleId if_not>
  void add_either(bool condition, OperandsOf<if_so> operands = {}) {
    condition ? add<if_so>(std::move(operands)) : add<if_not>(std::move(operands));
  }

  void add(Findings more) { append(*this, std::move(more)); }

  /// The first of that rule, or null.
  const Finding* find(RuleId rule) const {
    const auto found =
        std::find_if(begin(), end(), [&](const Finding& finding) { return finding.rule == rule; });
    return found == end() ? nullptr : &*found;
  }
};

} // namespace doxdiff

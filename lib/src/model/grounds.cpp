#include "model/grounds.hpp"

#include "support/containers.hpp"

namespace doxdiff {

std::vector<RuleId> Grounds::ranked_rules() const {
  std::vector<RuleId> rules;
  for (const Finding& finding : findings) {
    if (!has(rules, finding.rule)) {
      rules.push_back(finding.rule);
      if (rule_of(finding.rule).severity > rule_of(rules.front()).severity) {
        std::swap(rules.front(), rules.back());
      }
    }
  }
  if (exposure == Exposure::through_layout) {
    rules.push_back(RuleId::private_layout_changed);
    std::swap(rules.front(), rules.back());
  }
  return rules;
}

Severity Grounds::ruled_severity() const {
  return exposure == Exposure::none ? Severity::info : rule_of(ranked_rules().front()).severity;
}

} // namespace doxdiff

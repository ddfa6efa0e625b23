#include "model/rating.hpp"

namespace doxdiff {
namespace {

const Severity* given_for(RuleId rule, const Strictness& strictness) {
  return lookup(strictness.severities, std::string(rule_of(rule).id));
}

Severity severity_of(const std::vector<RuleId>& rules, const Grounds& grounds, bool is_public,
                     const Strictness& strictness) {
  Severity usual =
      grounds.exposure == Exposure::none ? Severity::info : rule_of(rules.front()).severity;
  if (grounds.reprieve != Reprieve::none || grounds.extent != Extent::project) {
    usual = std::min(usual, Severity::notable);
  }
  const bool keeps_binaries = grounds.extent != Extent::project ||
                              grounds.reprieve == Reprieve::same_value ||
                              grounds.reprieve == Reprieve::other_language;
  if (usual != Severity::info && strictness.abi && !keeps_binaries &&
      any_of(rules, [](RuleId rule) { return rule_of(rule).breaks_abi; })) {
    usual = Severity::breaking;
  }
  if (!is_public && usual == Severity::info) {
    return usual;
  }
  // A change is as serious as the most serious of its rules.
  Severity severity = Severity::info;
  for (const RuleId rule : rules) {
    const Severity* given = given_for(rule, strictness);
    severity =
        std::max(severity, given != nullptr        ? *given
                           : rule == rules.front() ? usual
                                                   : std::min(rule_of(rule).severity, usual));
  }
  return severity;
}

} // namespace

std::vector<RuleId> ranked_rules(const Grounds& grounds) {
  std::vector<RuleId> rules;
  const auto add = [&](RuleId rule, bool leads) {
    rules.push_back(rule);
    if (leads) {
      std::swap(rules.front(), rules.back());
    }
  };
  for (const Finding& finding : grounds.findings) {
    if (!has(rules, finding.rule)) {
      add(finding.rule,
          !rules.empty() && rule_of(finding.rule).severity > rule_of(rules.front()).severity);
    }
  }
  if (grounds.exposure == Exposure::through_layout) {
    add(RuleId::private_layout_changed, true);
  }
  return rules;
}

Rating rate(const Grounds& grounds, bool is_public, const Strictness& strictness) {
  if (grounds.ceiling) {
    Grounds as_found = grounds;
    as_found.ceiling.reset();
    const Rating rating = rate(as_found, is_public, strictness);
    return {std::min(rating.severity, *grounds.ceiling),
            std::min(rating.for_users, *grounds.ceiling)};
  }
  if (grounds.findings.find(RuleId::forbidden_include) == nullptr) {
    const Severity severity = severity_of(ranked_rules(grounds), grounds, is_public, strictness);
    return {severity, severity};
  }
  Grounds allowed = grounds;
  std::erase_if(allowed.findings,
                [](const Finding& finding) { return finding.rule == RuleId::forbidden_include; });
  const Severity for_users = rate(allowed, is_public, strictness).severity;
  return {
      std::max(for_users, severity_of({RuleId::forbidden_include}, Grounds(), true, strictness)),
      for_users};
}

bool is_breaking(const Grounds& grounds) {
  return rate(grounds, true).for_users == Severity::breaking;
}

} // namespace doxdiff

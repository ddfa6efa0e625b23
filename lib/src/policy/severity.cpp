#include "policy/severity.hpp"

#include "support/containers.hpp"

namespace doxdiff {
namespace {

Severity configured(RuleId rule, Severity otherwise, const Strictness& strictness) {
  const Severity* given = lookup(strictness.severities, std::string(rule_of(rule).id));
  return given == nullptr ? otherwise : *given;
}

bool breaks_binaries(const Grounds& grounds) {
  return grounds.extent == Extent::project && grounds.verdict.reason != Reason::same_value &&
         grounds.verdict.reason != Reason::other_language && !grounds.verdict.keeps_binaries &&
         grounds.privacy != Privacy::experimental &&
         any_of(grounds.ranked_rules(), [](RuleId rule) { return rule_of(rule).breaks_abi; });
}

/// Leaving aside the project's own include rules, which break no user's code.
Severity severity_for_users(Grounds grounds, bool is_public, const Strictness& strictness) {
  std::erase_if(grounds.findings,
                [](const Finding& finding) { return is_configured_rule(finding.rule); });
  if (grounds.findings.empty()) {
    return Severity::info;
  }
  Severity usual = grounds.ruled_severity();
  if (grounds.verdict.compatibility != Compatibility::holds &&
      grounds.exposure == Exposure::direct) {
    usual = std::max(usual, grounds.verdict.basis == Basis::compiler && grounds.verdict.breaks()
                                ? Severity::breaking
                                : Severity::notable);
  }
  if (!grounds.verdict.breaks() || grounds.extent != Extent::project ||
      grounds.privacy == Privacy::experimental) {
    usual = std::min(usual, Severity::notable);
  }
  if (usual != Severity::info && strictness.abi && breaks_binaries(grounds)) {
    usual = Severity::breaking;
  }
  if (!is_public && usual == Severity::info) {
    return usual;
  }
  // A change is as serious as the most serious of its rules.
  const std::vector<RuleId> rules = grounds.ranked_rules();
  Severity severity = configured(rules.front(), usual, strictness);
  for (const RuleId rule : std::span(rules).subspan(1)) {
    severity =
        std::max(severity, configured(rule, std::min(rule_of(rule).severity, usual), strictness));
  }
  return std::min(severity, grounds.ceiling.value_or(Severity::breaking));
}

Bump bump_for(const Difference& difference, const Strictness& strictness) {
  if (!difference.is_confirmed() || difference.grounds.is_denied) {
    return Bump::none;
  }
  const Severity severity =
      severity_for_users(difference.grounds, difference.is_public, strictness);
  if (severity == Severity::breaking) {
    return Bump::major;
  }
  const bool is_api = difference.is_public && !difference.relation &&
                      difference.kind != SubjectKind::source &&
                      difference.kind != SubjectKind::page;
  const bool grows = difference.change == ChangeType::added ||
                     difference.change == ChangeType::deprecated || severity == Severity::notable;
  return is_api && grows ? Bump::minor : Bump::patch;
}

} // namespace

Severity severity_of(const Grounds& grounds, bool is_public, const Strictness& strictness) {
  Severity severity = severity_for_users(grounds, is_public, strictness);
  for (const Finding& finding : grounds.findings) {
    if (is_configured_rule(finding.rule)) {
      const Severity own = configured(finding.rule, rule_of(finding.rule).severity, strictness);
      severity = std::max(severity, std::min(own, grounds.ceiling.value_or(Severity::breaking)));
    }
  }
  return severity;
}

Comparison rated(Comparison comparison, const Strictness& strictness) {
  for (Difference& difference : comparison.differences) {
    difference.severity = severity_of(difference.grounds, difference.is_public, strictness);
    comparison.version.needed =
        std::max(comparison.version.needed, bump_for(difference, strictness));
  }
  return comparison;
}

} // namespace doxdiff

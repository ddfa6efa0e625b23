#include "report/wording/detail.hpp"

#include "report/wording/finding_wording.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

std::vector<std::string> clauses_for(const Grounds& grounds, Markup markup, Preceding preceding) {
  std::vector<std::string> clauses;
  for (const Finding& finding : grounds.findings) {
    if (!preceding.former_name || !std::holds_alternative<FormerName>(finding.operands)) {
      // A ban is what a reader must see first.
      clauses.insert(finding.rule == RuleId::forbidden_include ? clauses.begin() : clauses.end(),
                     clause_for(finding, markup));
    }
  }
  if (grounds.overloads > 1) {
    clauses.push_back(count_of(grounds.overloads, "overload") + (preceding.several ? " each" : ""));
  }
  std::erase(clauses, "");
  return clauses;
}

} // namespace

std::string detail_of(const Grounds& grounds) {
  return join(clauses_for(grounds, Markup::plain, {}), "; ");
}

std::vector<std::string> clauses_of(const Change& change, Markup markup, Preceding preceding) {
  if (change.detail.empty()) {
    return {};
  }
  const bool as_found = change.grounds && change.detail == detail_of(*change.grounds);
  return as_found ? clauses_for(*change.grounds, markup, preceding)
                  : std::vector{markup.text(change.detail)};
}

} // namespace doxdiff

#include <doxdiff/gate.hpp>

#include "support/containers.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {

void check_conditions(const std::vector<std::string>& conditions) {
  for (const std::string& condition : conditions) {
    if (!is_one_of(condition, {"any", "breaking"}) && find_rule(condition) == nullptr) {
      throw Error("--fail-on " + condition +
                  ": not \"any\", \"breaking\" or a rule; `doxdiff explain` lists the rules");
    }
  }
}

std::vector<const Change*> failing_changes(const ChangeSet& changes,
                                           const std::vector<std::string>& conditions) {
  std::vector<const Change*> failing;
  for (const Change& change : changes.changes) {
    const auto meets = [&](const std::string& condition) {
      return condition == "any" ||
             (condition == "breaking" && change.severity == Severity::breaking) ||
             change.rule == condition || has(change.other_rules, condition);
    };
    if (change.confirmed && !change.accepted && any_of(conditions, meets)) {
      failing.push_back(&change);
    }
  }
  return failing;
}

} // namespace doxdiff

#pragma once

#include "rules/rule_table.hpp"

#include <string>
#include <vector>

namespace doxdiff::test {

/// What a rule's example and near miss, which are in its row of the table, must give.
struct Expectation {
  /// Of the change that the example fires the rule on.
  std::string detail;
  /// Every rule that the near miss fires.
  std::vector<RuleId> near_miss;
};

Expectation expectation_for(RuleId rule);

} // namespace doxdiff::test

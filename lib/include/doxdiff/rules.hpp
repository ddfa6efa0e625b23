#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace doxdiff {

enum class Severity : std::uint8_t { info, notable, breaking };

std::string_view to_string(Severity severity);

/// One kind of change. The table of these drives the differ, `explain` and the manual.
struct Rule {
  std::string_view id;
  Severity severity;
  /// Whether the change breaks programs that are already compiled; `--abi` makes it breaking.
  bool breaks_abi;
  std::string_view why;
  /// Source before and after a change that fires the rule, and a near miss that does not.
  /// A line `// NAME` starts a file of that name.
  std::string_view before;
  std::string_view after;
  std::string_view near_miss;
};

std::span<const Rule> all_rules();

/// Null when no rule has that id.
const Rule* find_rule(std::string_view id);

} // namespace doxdiff

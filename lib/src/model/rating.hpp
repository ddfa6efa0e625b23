#pragma once

#include "model/finding.hpp"

#include <map>

namespace doxdiff {

/// What the user has asked to count as more or less serious.
struct Strictness {
  /// Breaks of compiled programs count as breaking.
  bool abi = false;
  /// By a rule's id.
  std::map<std::string, Severity> severities;
};

/// Each rule once: the most serious, then the others.
std::vector<RuleId> ranked_rules(const Grounds& grounds);

struct Rating {
  Severity severity = Severity::info;
  /// Leaving aside the project's own bans, which break no user's code.
  Severity for_users = Severity::info;
};

/// The one place where a change gets its severity.
Rating rate(const Grounds& grounds, bool is_public, const Strictness& strictness = {});

/// Whether its rules and its exposure make it breaking, and nothing has reprieved it.
bool is_breaking(const Grounds& grounds);

} // namespace doxdiff

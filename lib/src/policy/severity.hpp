#pragma once

#include "model/comparison.hpp"

#include <map>

namespace doxdiff {

/// What the user has asked to count as more or less serious.
struct Strictness {
  /// Breaks of compiled programs count as breaking.
  bool abi = false;
  /// By a rule's id.
  std::map<std::string, Severity> severities;
};

/// The one place where a change gets its severity.
Severity severity_of(const Grounds& grounds, bool is_public, const Strictness& strictness);

/// With each difference's severity, and the bump that they call for.
Comparison rated(Comparison comparison, const Strictness& strictness);

} // namespace doxdiff

#pragma once

#include <doxdiff/config.hpp>
#include <doxdiff/structure.hpp>

namespace doxdiff {

/// Holds a set against the layers, bans and budgets, and against the rules on cycles that `fail_on`
/// names. Throws Error where there are rules and the set shows no includes.
CheckResult check(const DocSet& set, const Config& config);

/// Throws Error for a subject or public paths that name no file.
CostResult include_costs(const DocSet& set, const CostOptions& options = {});

} // namespace doxdiff

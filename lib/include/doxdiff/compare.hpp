#pragma once

#include <doxdiff/config.hpp>
#include <doxdiff/history.hpp>
#include <doxdiff/load.hpp>

namespace doxdiff {

/// Compares, then filters, judges and accepts the changes as the configuration says. Public paths
/// in `options` take the place of the configuration's. Throws Error when one matches no file on
/// either side.
ChangeSet compare(const DocSet& old_set, const DocSet& new_set, CompareOptions options = {},
                  const Config& config = {});

/// Orders the sets by project number, or failing that by label, and compares each with the next.
/// Sets with no version in either come last, in the order given.
History trace_history(std::vector<DocSet> sets, const CompareOptions& options = {},
                      const Config& config = {});

} // namespace doxdiff

#pragma once

#include "model/diagnostics.hpp"
#include "model/include_graph.hpp"
#include "model/snapshot.hpp"

#include <doxdiff/config.hpp>

namespace doxdiff {

struct RuledSet {
  const Snapshot* set = nullptr;
  const IncludeGraph* graph = nullptr;
};

Diagnostic config_warning(const Config& config, int line, const std::string& message);

/// A warning for each glob of an include rule that names nothing in any of the sets, and for each
/// rule that the last of them cannot be held against.
Diagnostics find_dead_rules(const Config& config, const std::vector<RuledSet>& sets);

} // namespace doxdiff

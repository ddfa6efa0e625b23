#pragma once

#include "model/difference.hpp"

#include <doxdiff/config.hpp>

namespace doxdiff {

/// One violation of a layer, a ban or a budget, in one graph.
struct Breach {
  Finding finding;
  /// The place of the ban or the budget in the configuration.
  std::size_t entry = 0;
  /// The shortest chain; for a budget, only the header.
  std::vector<NodeId> path;
  /// The chain goes on through another file that the ban holds for.
  bool is_inherited = false;
};

bool has_include_rules(const Config& config);

/// A file breaches a layer or a ban once for each file that it must not reach, where no other file
/// under the rule lies between. Failing that, it breaches an indirect ban once, by the shortest
/// chain.
std::vector<Breach> find_banned_chains(const IncludeGraph& graph, Certainty certainty,
                                       const Config& config);

/// One for each header and each measure of a budget that it exceeds.
std::vector<Breach> find_overruns(const IncludeGraph& graph, Certainty certainty,
                                  const Config& config);

/// The breach as a change of its own, which is what acceptances are held against.
Difference difference_for(const Breach& breach, const IncludeGraph& graph);

} // namespace doxdiff

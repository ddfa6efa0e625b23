#pragma once

#include "arguments.hpp"

#include <doxdiff/config.hpp>

// From the command line to the sets and the configuration that it means.

namespace doxdiff::app {

/// The old and the new set, also where `A...B` stands for both. Throws Error for too few.
std::vector<std::string> both_locations(const Arguments& arguments);

/// The file that `--config` names, or the usual one if it is there.
Config config_of(const Arguments& arguments);

/// The same, but that a branch cannot loosen the gate or the review of its own changes.
Config config_of(const Arguments& arguments, const std::vector<std::string>& both);

/// Throws Error also for a token that could go to two servers.
std::vector<DocSet> load_sets(const std::vector<std::string>& locations, const Arguments& arguments,
                              const Config& config);

} // namespace doxdiff::app

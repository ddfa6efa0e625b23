#pragma once

#include <doxdiff/history.hpp>

namespace doxdiff {

/// The versions that show a name, and the changes that concern it; both empty where there are none.
Timeline trace_name(const History& history, const std::string& name);

} // namespace doxdiff

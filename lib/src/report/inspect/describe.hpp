#pragma once

#include "model/snapshot.hpp"

namespace doxdiff {

// What was read from one set, and what could not be.

std::string describe_text(const Snapshot& set);
std::string describe_json(const Snapshot& set);
/// Its include graph alone.
std::string describe_dot(const Snapshot& set);

} // namespace doxdiff

#pragma once

#include "model/difference.hpp"

#include <doxdiff/config.hpp>

namespace doxdiff {

bool accepts(const Acceptance& entry, const Difference& change);

/// The first entry that accepts the change; null for none.
const Acceptance* acceptance_of(const Difference& change, const Config& config);

} // namespace doxdiff

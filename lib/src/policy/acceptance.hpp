#pragma once

#include "model/difference.hpp"

#include <doxdiff/config.hpp>

namespace doxdiff {

bool accepts(const Acceptance& entry, const Difference& change);
/// `from` is the old address, and `to` the new.
bool accepts(const Acceptance& entry, const LostAddress& lost);
/// `from` is the page, and `to` the target.
bool accepts(const Acceptance& entry, const BrokenLink& link);

/// The first entry that accepts the change; null for none.
const Acceptance* acceptance_of(const Difference& change, const Config& config);

} // namespace doxdiff

#pragma once

#include "model/comparison.hpp"
#include "model/diagnostics.hpp"
#include "model/snapshot.hpp"
#include "policy/severity.hpp"

#include <doxdiff/config.hpp>

namespace doxdiff {

/// A comparison as the configuration would have it, and warnings of its entries that did nothing.
struct Ruling {
  Comparison comparison;
  Diagnostics warnings;
};

/// Filters, forbids and accepts. Throws Error for an `include` that matches nothing, which would
/// hide every change.
Ruling apply_policy(Comparison comparison, const Sets& sets, const Config& config,
                    const Strictness& strictness);

} // namespace doxdiff

#pragma once

#include "audience/audience.hpp"
#include "model/difference.hpp"

namespace doxdiff {

/// What users cannot reach cannot break them, but private members still shape a public class.
/// `holders` are the declarations on each side, of which one may be null.
Exposure exposure_of(const Difference& difference, const Both<const Symbol*>& holders,
                     const Both<const Audience*>& audiences);

} // namespace doxdiff

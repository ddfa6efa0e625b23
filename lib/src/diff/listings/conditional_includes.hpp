#pragma once

#include "diff/listings/header_set.hpp"

#include <map>

namespace doxdiff {

/// By the file that has them.
using ConditionalIncludes = std::multimap<NodeId, HeaderSet::Include>;

/// The listed includes under an `#if` that the usual configuration takes. Doxygen knows none of a
/// compiler's macros, not even `__cplusplus`, so that its graphs may lack them.
ConditionalIncludes conditional_includes(const Snapshot& set);

} // namespace doxdiff

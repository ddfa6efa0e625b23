#pragma once

#include "diff/index/api_index.hpp"
#include "model/difference.hpp"

namespace doxdiff {

/// The public headers that stay only to stop, with an `#error`, whoever includes them.
std::vector<Difference> refused_headers(const ApiIndexes& indexes);

} // namespace doxdiff

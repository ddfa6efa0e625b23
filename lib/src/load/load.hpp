#pragma once

#include "model/snapshot.hpp"
#include "source/source.hpp"

namespace doxdiff {

/// Reads the doc set in a source. `location` names it in the result.
/// Throws Error, with the cause alone, when it holds no Doxygen output.
Snapshot load_snapshot(const OpenedSource& opened, const std::string& location,
                       const LoadOptions& options);

} // namespace doxdiff

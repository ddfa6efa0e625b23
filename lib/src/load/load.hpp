#pragma once

#include "model/snapshot.hpp"
#include "source/source.hpp"

namespace doxdiff {

/// Reads the doc set in a source. `location` names it in the result.
/// Throws Error, with the cause alone, when it holds no Doxygen output.
Snapshot load_snapshot(const OpenedSource& opened, const std::string& location,
                       const LoadOptions& options);

/// The last part of a location that says more than "html".
std::string label_for(std::string_view location);

/// A loaded set, after `--strip-prefix` and `--strict`. Throws Error with the cause alone.
DocSet finished_set(Snapshot snapshot, const LoadOptions& options);

} // namespace doxdiff

#pragma once

#include "load/input.hpp"
#include "model/snapshot.hpp"

namespace doxdiff {

/// Adds the directives of the library's source files and private headers to a set that is source.
/// Tests, examples and other projects count only where one of `ruled_paths` names their folder.
Snapshot with_outlines(Snapshot set, const Input& input,
                       const std::vector<std::string>& ruled_paths);

} // namespace doxdiff

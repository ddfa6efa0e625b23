#pragma once

#include "model/privacy.hpp"
#include "model/snapshot.hpp"

namespace doxdiff {

/// What the project itself says of each of the set's files: by its folder, or by a pragma. Where
/// that would leave no public header, it says nothing.
std::vector<Privacy> stated_privacy(const Snapshot& set);

/// The headers that repeat other headers, and that nothing but sources includes: amalgamated,
/// generated or stale ones. `is_public` has an entry for each file.
std::vector<NodeId> second_copies(const Snapshot& set, const std::vector<bool>& is_public);

} // namespace doxdiff

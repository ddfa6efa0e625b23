#pragma once

#include "model/snapshot.hpp"

namespace doxdiff {

/// The headers, guides and submodules that a side passed over, and that are not the same on the
/// other.
std::vector<PassedOver> find_unread_changes(const Sets& sets);

} // namespace doxdiff

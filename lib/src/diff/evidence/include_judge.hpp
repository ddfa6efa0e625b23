#pragma once

#include "model/snapshot.hpp"

namespace doxdiff {

/// Whether both sides' listings of a file include a header of that base name, under the same
/// conditions. `files` are each side's own nodes.
bool lists_same_include(const Sets& sets, const Both<NodeId>& files, std::string_view name);

} // namespace doxdiff

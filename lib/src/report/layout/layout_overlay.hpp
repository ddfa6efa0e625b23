#pragma once

#include <doxdiff/change_set.hpp>

namespace doxdiff {

/// A graph's old boxes in outline and its new ones filled, with a line along each move that stands
/// out.
std::string overlay_svg(const ChangeSet& changes, const LayoutChange& graph);

} // namespace doxdiff

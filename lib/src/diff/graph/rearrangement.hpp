#pragma once

#include "model/snapshot.hpp"

#include <doxdiff/change_set.hpp>

namespace doxdiff {

/// Tells what a drawing did as a whole, and how each box moved against that. `change.shifts` comes
/// with all the boxes that both sides draw, and is left with those that moved by more than the
/// tolerance.
LayoutChange with_moves_described(LayoutChange change, const Both<const Drawing*>& drawings,
                                  int tolerance);

bool is_shifted(const Shift& shift, int tolerance);

} // namespace doxdiff

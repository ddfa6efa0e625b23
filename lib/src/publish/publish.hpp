#pragma once

#include "model/comparison.hpp"
#include "model/snapshot.hpp"

namespace doxdiff {

/// The public ChangeSet of a comparison: each difference worded, the most serious first.
/// Its diagnostics are the comparison's caveats.
ChangeSet publish(Comparison comparison, const Sets& sets);

/// The change with the rules and the detail that the grounds give it.
Change with_grounds(Change change, Grounds grounds);

} // namespace doxdiff

#pragma once

#include "model/doubt.hpp"
#include "model/snapshot.hpp"

namespace doxdiff {

/// Why a change is unconfirmed, as a clause.
std::string reason_for(const Doubt& doubt, const Sets& sets);

Diagnostic note_for(const Caveat& caveat, const Sets& sets);

} // namespace doxdiff

#pragma once

#include "link/catalog.hpp"
#include "link/identities.hpp"

namespace doxdiff {

/// Gives the compounds their nodes, and adds the edges that they state.
void link_compounds(Catalog& catalog, Identities& identities, Snapshot& snapshot);

/// Moves the compounds' declarations into the snapshot, each once.
void link_symbols(Catalog& catalog, Identities& identities, Snapshot& snapshot);

} // namespace doxdiff

#pragma once

#include "link/catalog/identities.hpp"
#include "model/provenance.hpp"
#include "read/compound.hpp"

namespace doxdiff {

struct LinkedSymbols {
  /// Each once, sorted by scope and then name.
  std::vector<Symbol> symbols;
  /// The qualified name of each function, by "page#anchor".
  StringMap<std::string> function_names;
};

/// Takes the declarations out of the compounds, and gives each its scope and files.
LinkedSymbols link_symbols(std::vector<Compound> compounds, const Identities& identities,
                           const Provenance& provenance);

} // namespace doxdiff

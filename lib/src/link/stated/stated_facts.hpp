#pragma once

#include "link/catalog/catalog.hpp"
#include "link/symbols/symbol_linker.hpp"
#include "model/diagnostics.hpp"
#include "model/snapshot.hpp"

namespace doxdiff {

/// What a set's pages, XML or tag file state, before any graph is read.
struct StatedFacts {
  SetSummary summary;
  Provenance provenance;
  Identities identities;
  PerRelation<RelationGraph> graphs;
  std::vector<ProsePage> pages;
  std::vector<SourceListing> listings;
  LinkedSymbols declarations;
  GraphsByPage page_graphs;
  Diagnostics diagnostics;
};

/// Gives the catalog's compounds and declarations their identities.
StatedFacts link_catalog(Catalog catalog, const std::string& label);

} // namespace doxdiff

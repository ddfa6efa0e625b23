#pragma once

#include "link/catalog/catalog.hpp"
#include "link/catalog/identities.hpp"
#include "model/snapshot.hpp"

namespace doxdiff {

/// A catalog whose compounds have their nodes.
struct Outline {
  /// Its bases go by their nodes' names.
  Catalog catalog;
  Identities identities;
  /// The edges that the compounds state.
  PerRelation<RelationGraph> graphs;
  std::vector<ProsePage> pages;
  std::vector<SourceListing> listings;
};

Outline link_compounds(Catalog catalog);

} // namespace doxdiff

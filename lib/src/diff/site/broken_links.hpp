#pragma once

#include "diff/site/site_lookup.hpp"
#include "diff/site/site_subjects.hpp"

namespace doxdiff {

// What these give has no ids yet.

/// The new site's dead links whose targets were not dead in the old one. `site` has its addresses.
std::vector<BrokenLink> find_new_dead_links(const Both<SiteLookup>& sites,
                                            const SiteSubjects& subjects, const SiteChanges& site);

/// Words that were a link to something that is gone, and that still stand, with no link.
std::vector<BrokenLink> find_unresolved_references(const Sets& sets, const SiteSubjects& subjects,
                                                   const SymbolDiff& symbols,
                                                   const ProseDiffer& prose);

} // namespace doxdiff

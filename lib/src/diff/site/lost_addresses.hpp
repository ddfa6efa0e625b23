#pragma once

#include "diff/site/site_lookup.hpp"
#include "diff/site/site_subjects.hpp"

namespace doxdiff {

/// The pages and anchors of the old site that are dead in the new one, or open something else. They
/// have no ids yet.
std::vector<LostAddress> find_lost_addresses(const Both<SiteLookup>& sites,
                                             const SiteSubjects& subjects,
                                             SiteChanges::Extent extent);

} // namespace doxdiff

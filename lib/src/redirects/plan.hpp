#pragma once

#include "model/site_map.hpp"

#include <doxdiff/redirects.hpp>

namespace doxdiff {

/// Throws Error where the addresses were not compared.
Redirects redirects_for(const SiteChanges& changes, const SiteMap& old_site,
                        const SiteMap& new_site, const std::vector<Redirects>& earlier);

} // namespace doxdiff

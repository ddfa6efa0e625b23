#pragma once

#include "link/site_reader.hpp"
#include "read/page.hpp"

namespace doxdiff {

/// The files, classes and other compounds of a set, from the best source that it has.
struct Catalog {
  std::vector<Compound> compounds;
  /// The graphs that each read page shows.
  std::map<std::string, std::vector<PageGraph>, std::less<>> page_graphs;
  /// Whether `Compound::includes` and the bases name what is outside the project too.
  bool names_external = true;
};

// Each fills in the snapshot's summary and evidence too, and is empty when its source is not there.
Catalog load_xml_catalog(SiteReader& reader, const SiteFiles& site, Snapshot& snapshot);
Catalog load_html_catalog(SiteReader& reader, const SiteFiles& site, Snapshot& snapshot);
Catalog load_tag_catalog(SiteReader& reader, const SiteFiles& site, Snapshot& snapshot);

/// Fills in what the summary still lacks.
void apply_stamp(SetSummary& summary, const SiteStamp& stamp);

/// Whether Doxygen wrote the page of prose by itself, as it does the list of deprecated things.
bool is_generated_list(const Compound& page);

} // namespace doxdiff

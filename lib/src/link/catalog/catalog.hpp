#pragma once

#include "model/node_table.hpp"
#include "model/provenance.hpp"
#include "read/html/page.hpp"

#include <map>

namespace doxdiff {

/// The graphs that each read page shows, by the page.
using GraphsByPage = std::map<std::string, std::vector<PageGraph>, std::less<>>;

/// The files, classes and other compounds of a set, from one kind of source. It has no compounds
/// when the set lacks that source.
struct Catalog {
  std::vector<Compound> compounds;
  SiteStamp stamp;
  Provenance provenance;
  PerDomain<Listing> listing{};
  GraphsByPage page_graphs;
};

/// The stamp, with what it lacks taken from the other.
SiteStamp completed(const SiteStamp& stamp, const SiteStamp& other);

/// Whether Doxygen wrote the page of prose by itself, as it does the list of deprecated things.
bool is_generated_list(const Compound& page);

} // namespace doxdiff

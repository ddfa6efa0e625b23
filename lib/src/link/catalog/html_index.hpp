#pragma once

#include "link/catalog/catalog.hpp"

namespace doxdiff {

/// The index pages that could be read, by name: "files", "annotated" and so on.
using IndexPages = std::map<std::string, Page, std::less<>>;

/// What the index pages say exists. Each compound is marked unread.
Catalog catalog_of_index(const IndexPages& index);

/// Gives each class its bases from the class hierarchy. `headings` has each read page's heading.
std::vector<Compound> with_hierarchy(std::vector<Compound> compounds, const Page& hierarchy,
                                     const StringMap<std::string>& headings);

} // namespace doxdiff

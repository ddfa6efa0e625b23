#pragma once

#include "link/catalog.hpp"

namespace doxdiff {

/// The index pages that could be read, by name: "files", "annotated" and so on.
using IndexPages = std::map<std::string, Page, std::less<>>;

/// Whether the page lists other pages and holds nothing of its own.
bool is_navigation_page(std::string_view stem);

IndexPages read_index_pages(SiteReader& reader, const SiteFiles& site);

/// What the index pages say exists. Each compound is marked unread.
std::vector<Compound> list_compounds(const IndexPages& index, Snapshot& snapshot);

/// Gives each class its bases from the class hierarchy. `headings` has each read page's heading.
void apply_hierarchy(const Page& hierarchy, const StringMap<std::string>& headings,
                     std::vector<Compound>& compounds);

/// Takes out the order, values and members that pages show without the source having them.
void correct_page_quirks(std::vector<Compound>& compounds);

} // namespace doxdiff

#include "link/catalog/tag_catalog.hpp"

#include "support/paths.hpp"

namespace doxdiff {

Catalog link_tag_catalog(XmlCompounds tag_file) {
  Catalog catalog{std::move(tag_file.compounds), tag_file.stamp};
  // Doxygen 1.9.1 lists each instance of a template too, under the template's page.
  StringMap<std::size_t> classes_on_page;
  for (const Compound& compound : catalog.compounds) {
    classes_on_page[compound.page] += compound.kind == CompoundKind::type ? 1 : 0;
  }
  std::erase_if(catalog.compounds, [&](const Compound& compound) {
    return classes_on_page[compound.page] > 1 && compound.name.ends_with('>');
  });
  catalog.provenance.api = ApiSource::tag_file;
  catalog.provenance.lists_pages = true;
  // Nobody writes a \file comment for a page of prose, so that only EXTRACT_ALL lists one.
  if (any_of(catalog.compounds, [](const Compound& compound) {
        return compound.kind == CompoundKind::file && file_role(compound.name) == FileRole::prose;
      })) {
    catalog.provenance.extract_all = true;
  }
  for (const Domain domain : {Domain::file, Domain::type}) {
    catalog.listing[domain] = Listing::index;
  }
  return catalog;
}

} // namespace doxdiff

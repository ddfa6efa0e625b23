#include "link/catalog.hpp"
#include "support/paths.hpp"

namespace doxdiff {

Catalog load_tag_catalog(SiteReader& reader, const SiteFiles& site, Snapshot& snapshot) {
  Catalog catalog;
  catalog.names_external = false;
  if (site.tag_files.size() > 1) {
    reader.warn("ambiguous", reader.path_of(site.tag_files.front()),
                "one of several tag files, so that none was read; name the one that is meant");
  }
  if (site.tag_files.size() != 1) {
    return catalog;
  }
  XmlCompounds read;
  reader.read("tag", site.tag_files,
              [&](std::size_t, std::string_view text) { read = read_tag_file(text); });
  if (read.compounds.empty()) {
    return catalog;
  }
  apply_stamp(snapshot.summary, read.stamp);
  catalog.compounds = std::move(read.compounds);
  // Doxygen 1.9.1 lists each instance of a template too, under the template's page.
  StringMap<std::size_t> classes_on_page;
  for (const Compound& compound : catalog.compounds) {
    classes_on_page[compound.page] += compound.kind == CompoundKind::type ? 1 : 0;
  }
  std::erase_if(catalog.compounds, [&](const Compound& compound) {
    return classes_on_page[compound.page] > 1 && compound.name.ends_with('>');
  });
  snapshot.evidence.api = ApiSource::tag_file;
  snapshot.evidence.lists_pages = true;
  // Nobody writes a \file comment for a page of prose, so that only EXTRACT_ALL lists one.
  if (any_of(catalog.compounds, [](const Compound& compound) {
        return compound.kind == CompoundKind::file && file_role(compound.name) == FileRole::prose;
      })) {
    snapshot.evidence.extract_all = true;
  }
  for (const Domain domain : {Domain::file, Domain::type}) {
    snapshot.set_listing(domain, Listing::index);
  }
  return catalog;
}

} // namespace doxdiff

#include "link/catalog/xml_catalog.hpp"

#include "doxygen/conventions.hpp"
#include "support/paths.hpp"

namespace doxdiff {
namespace {

void set_extension(Compound& compound, const std::string& extension) {
  const auto replace = [&](std::string& url) {
    if (const std::size_t at = url.rfind(".html"); at != std::string::npos) {
      url.replace(at, 5, extension);
    }
  };
  replace(compound.url);
  for (Member& member : compound.members) {
    replace(member.symbol.url);
  }
}

} // namespace

Catalog link_xml_catalog(XmlFacts facts) {
  Catalog catalog{std::move(facts.compounds), facts.stamp};
  Provenance& provenance = catalog.provenance;
  for (const auto& [name, value] : facts.doxyfile) {
    if (changes_what_is_seen(name)) {
      provenance.settings[name] = value;
    }
    if (name == "PROJECT_NAME" || name == "PROJECT_NUMBER") {
      (name == "PROJECT_NAME" ? catalog.stamp.project : catalog.stamp.version) = value;
    } else if (is_one_of(name, {"EXTRACT_ALL", "EXTRACT_PRIVATE", "SHORT_NAMES", "CREATE_SUBDIRS",
                                "FULL_PATH_NAMES", "HTML_FILE_EXTENSION"})) {
      provenance.options[name] = value;
    }
  }
  catalog.stamp = completed(catalog.stamp, facts.site_stamp);
  if (facts.page_extension) {
    provenance.options["HTML_FILE_EXTENSION"] = *facts.page_extension;
  }
  if (const std::string* extension = lookup(provenance.options, "HTML_FILE_EXTENSION");
      extension != nullptr && *extension != ".html") {
    for (Compound& compound : catalog.compounds) {
      set_extension(compound, *extension);
    }
  }
  provenance.api = ApiSource::xml;
  // XML lists what is undocumented too, whatever EXTRACT_ALL says.
  provenance.extract_all = true;
  provenance.lists_pages = facts.indexed;
  for (const Domain domain : {Domain::file, Domain::type, Domain::directory, Domain::group}) {
    catalog.listing[domain] = facts.indexed ? Listing::index : Listing::partial;
  }
  return catalog;
}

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

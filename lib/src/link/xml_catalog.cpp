#include "link/catalog.hpp"

#include "read/xml_document.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

void read_doxyfile(SiteReader& reader, const SiteFiles& site, Snapshot& snapshot) {
  const std::size_t* file = lookup(site.xml, "Doxyfile");
  if (file == nullptr) {
    return;
  }
  reader.read("XML", {*file}, [&](std::size_t, std::string_view text) {
    for (const auto& [name, value] : read_xml_doxyfile(text)) {
      if (name == "PROJECT_NAME" || name == "PROJECT_NUMBER") {
        (name == "PROJECT_NAME" ? snapshot.summary.project : snapshot.summary.version) = value;
      } else if (is_one_of(name, {"EXTRACT_ALL", "EXTRACT_PRIVATE", "SHORT_NAMES", "CREATE_SUBDIRS",
                                  "FULL_PATH_NAMES", "HTML_FILE_EXTENSION"})) {
        snapshot.evidence.options[name] = value;
      }
    }
  });
}

/// Takes the project's name and the pages' extension from a site beside the XML.
void read_front_page(SiteReader& reader, const SiteFiles& site, Snapshot& snapshot) {
  if (const std::size_t* file = lookup(site.pages, "index")) {
    snapshot.evidence.options["HTML_FILE_EXTENSION"] =
        "." + std::string(extension_of(reader.url_of(*file)));
    reader.read("HTML", {*file}, [&](std::size_t, std::string_view text) {
      if (const auto page = read_page(text, reader.names(), InlineMaps::skip)) {
        apply_stamp(snapshot.summary, page->stamp);
      }
    });
  }
}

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

std::vector<Compound> read_index(SiteReader& reader, const SiteFiles& site, Snapshot& snapshot) {
  XmlCompounds index;
  if (const std::size_t* file = lookup(site.xml, "index")) {
    reader.read("XML", {*file},
                [&](std::size_t, std::string_view text) { index = read_xml_index(text); });
  }
  apply_stamp(snapshot.summary, index.stamp);
  std::erase_if(index.compounds,
                [](const Compound& compound) { return compound.kind == CompoundKind::other; });
  return std::move(index.compounds);
}

} // namespace

Catalog load_xml_catalog(SiteReader& reader, const SiteFiles& site, Snapshot& snapshot) {
  Catalog catalog;
  catalog.compounds = read_index(reader, site, snapshot);
  const bool indexed = !catalog.compounds.empty();
  if (!indexed) {
    for (const auto& file : site.xml) {
      if (!is_one_of(file.first, {"index", "Doxyfile"})) {
        catalog.compounds.emplace_back().page = file.first;
      }
    }
  }

  std::vector<std::size_t> batch;
  std::vector<Compound*> targets;
  std::vector<std::string> missing;
  for (Compound& compound : catalog.compounds) {
    if (const std::size_t* file = lookup(site.xml, compound.page)) {
      batch.push_back(*file);
      targets.push_back(&compound);
    } else {
      missing.push_back(snapshot.summary.label + "/" + compound.page + ".xml");
    }
  }
  std::vector<std::string> repairs(batch.size());
  std::vector<std::string> versions(batch.size());
  reader.read("XML", batch, [&](std::size_t i, std::string_view text) {
    if (!indexed && find_open_tag(text, "doxygen") == std::string_view::npos) {
      return;
    }
    XmlCompounds read = read_xml_compound(text);
    repairs[i] = read.repaired;
    versions[i] = read.stamp.doxygen;
    if (!read.compounds.empty()) {
      *targets[i] = std::move(read.compounds.front());
    }
  });
  for (std::size_t i = 0; i < batch.size(); ++i) {
    apply_stamp(snapshot.summary, {versions[i], {}, {}});
    if (!repairs[i].empty()) {
      reader.warn("repaired", reader.path_of(batch[i]),
                  repairs[i] + "; read as well as it could be");
    }
  }
  reader.warn_of_many("missing", missing,
                      "the index names this file, but it is not there; its content is unknown");
  std::erase_if(catalog.compounds,
                [](const Compound& compound) { return compound.kind == CompoundKind::other; });
  if (catalog.compounds.empty()) {
    return catalog;
  }

  read_doxyfile(reader, site, snapshot);
  read_front_page(reader, site, snapshot);
  Evidence& evidence = snapshot.evidence;
  if (const std::string* extension = lookup(evidence.options, "HTML_FILE_EXTENSION");
      extension != nullptr && *extension != ".html") {
    for (Compound& compound : catalog.compounds) {
      set_extension(compound, *extension);
    }
  }
  // XML lists what is undocumented too, whatever EXTRACT_ALL says.
  evidence.api = ApiSource::xml;
  evidence.extract_all = true;
  evidence.lists_pages = indexed;
  for (const Domain domain : {Domain::file, Domain::type, Domain::directory, Domain::group}) {
    snapshot.set_listing(domain, indexed ? Listing::index : Listing::partial);
  }
  return catalog;
}

} // namespace doxdiff

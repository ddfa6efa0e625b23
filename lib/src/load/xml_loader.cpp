#include "load/xml_loader.hpp"

#include "link/catalog/xml_catalog.hpp"
#include "load/runs.hpp"
#include "read/html/page_reader.hpp"
#include "read/markup/xml_document.hpp"
#include "read/xml/tag_reader.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {
namespace {

bool is_of_no_interest(const Compound& compound) {
  return compound.kind == CompoundKind::other;
}

/// The compounds to read, each still marked unread.
XmlFacts list_compounds(SiteReader& reader, const SiteFiles& site) {
  XmlCompounds index;
  if (const std::size_t* file = lookup(site.xml, "index")) {
    reader.read("XML", {*file},
                [&](std::size_t, std::string_view text) { index = read_xml_index(text); });
  }
  std::erase_if(index.compounds, is_of_no_interest);
  const bool indexed = !index.compounds.empty();

  for (const auto& file : site.xml) {
    if (!indexed && !is_one_of(file.first, {"index", "Doxyfile"})) {
      index.compounds.emplace_back().page = file.first;
    }
  }
  return {std::move(index.compounds), indexed, index.stamp};
}

XmlFacts with_compounds_read(XmlFacts facts, SiteReader& reader, const SiteFiles& site) {
  std::vector<std::size_t> batch;
  std::vector<Compound*> targets;
  std::vector<std::string> missing;
  for (Compound& compound : facts.compounds) {
    if (const std::size_t* file = lookup(site.xml, compound.page)) {
      batch.push_back(*file);
      targets.push_back(&compound);
    } else {
      missing.push_back(reader.label() + "/" + compound.page + ".xml");
    }
  }
  std::vector<XmlCompounds> files(batch.size());
  RunCheck run(facts.stamp);
  reader.read("XML", batch, [&](std::size_t i, std::string_view text) {
    if (facts.indexed || find_open_tag(text, "doxygen") != std::string_view::npos) {
      files[i] = reader.once(batch[i], text, [&] { return read_xml_compound(text); });
    }
    if (auto compounds = std::move(files[i].compounds); !compounds.empty()) {
      run.admit(files[i].stamp);
      if (facts.indexed && compounds.front().page != targets[i]->page) {
        throw Error("it is about " + compounds.front().page + " instead");
      }
      *targets[i] = std::move(compounds.front());
    }
  });
  run.require_current_index();
  for (std::size_t i = 0; i < batch.size(); ++i) {
    facts.stamp = completed(facts.stamp, files[i].stamp);
    if (!files[i].repaired.empty()) {
      reader.report({make_warning("repaired", reader.path_of(batch[i]),
                                  files[i].repaired + "; read as well as it could be")});
    }
  }
  reader.report(
      warn_of_many("missing", missing,
                   "the index names this file, but it is not there; its content is unknown"));
  std::erase_if(facts.compounds, is_of_no_interest);
  return facts;
}

} // namespace

Catalog load_xml_catalog(SiteReader& reader, const SiteFiles& site) {
  XmlFacts facts = with_compounds_read(list_compounds(reader, site), reader, site);
  if (facts.compounds.empty()) {
    return {{}, facts.stamp};
  }
  if (!site.xml.contains("index") && !site.is_single_file) {
    reader.report({make_warning("missing", reader.label() + "/index.xml",
                                "it is not there, so that what the set lacks is unknown")});
  }
  if (const std::size_t* file = lookup(site.xml, "Doxyfile")) {
    reader.read("XML", {*file}, [&](std::size_t, std::string_view text) {
      facts.doxyfile = read_xml_doxyfile(text);
    });
  }
  if (const std::size_t* file = lookup(site.pages, "index")) {
    facts.page_extension = "." + std::string(extension_of(reader.url_of(*file)));
    reader.read("HTML", {*file}, [&](std::size_t, std::string_view text) {
      if (const auto page = read_page(text, reader.names(), InlineMaps::skip)) {
        facts.site_stamp = page->stamp;
      }
    });
  }
  if (facts.indexed) {
    const auto number = std::ranges::find_if(
        facts.doxyfile, [](const auto& setting) { return setting.first == "PROJECT_NUMBER"; });
    const bool is_plain =
        number != facts.doxyfile.end() && number->second.find_first_of("<&\"") == std::string::npos;
    require_one_run(facts.compounds,
                    {facts.stamp.doxygen, {}, is_plain ? clean_text(number->second) : ""}, reader,
                    site);
  }
  return link_xml_catalog(std::move(facts));
}

Catalog load_tag_catalog(SiteReader& reader, const SiteFiles& site) {
  XmlCompounds tag_file;
  if (site.tag_files.size() > 1) {
    reader.report({make_warning(
        "ambiguous", reader.path_of(site.tag_files.front()),
        "one of several tag files, so that none was read; name the one that is meant")});
  } else {
    reader.read("tag", site.tag_files,
                [&](std::size_t, std::string_view text) { tag_file = read_tag_file(text); });
  }
  return tag_file.compounds.empty() ? Catalog() : link_tag_catalog(std::move(tag_file));
}

} // namespace doxdiff

#include "link/load.hpp"

#include "link/catalog_linker.hpp"
#include "link/garbling.hpp"
#include "link/graph_files.hpp"
#include "link/path_forms.hpp"
#include "store/snapshot_file.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {
namespace {

/// The last part of a location that says more than "html".
std::string label_for(std::string_view location) {
  std::string path = normal_path(location);
  std::string_view label = path;
  while (contains(label, "/") &&
         is_one_of(base_name(label), {"html", "xml", "maps", "doc", "docs", "doxygen"})) {
    label = label.substr(0, label.rfind('/'));
  }
  label = base_name(label);
  return clean_text(label.empty() ? location : label);
}

void note_options(const SiteFiles& site, Snapshot& snapshot) {
  auto& options = snapshot.evidence.options;
  if (snapshot.evidence.extract_all && snapshot.evidence.api != ApiSource::xml) {
    options["EXTRACT_ALL"] = *snapshot.evidence.extract_all ? "YES" : "NO";
  }
  if (site.in_subfolders) {
    options["CREATE_SUBDIRS"] = "YES";
  }
  for (const Node& file : snapshot.files()) {
    const Href page = parse_href(file.url);
    if (short_name_number(page.page)) {
      options["SHORT_NAMES"] = "YES";
    } else if (!page.page.empty() && any_of(base_name(file.name), is_upper) &&
               all_of(file.name, is_ascii)) {
      options["CASE_SENSE_NAMES"] = any_of(page.page, is_upper) ? "YES" : "NO";
    }
    if (!page.page.empty() && extension_of(page.path) != "html") {
      options["HTML_FILE_EXTENSION"] = "." + std::string(extension_of(page.path));
    }
  }
}

Snapshot read_site(Source& source, const SiteFiles& site, const std::string& prefix,
                   Snapshot snapshot, const LoadOptions& options) {
  SiteReader reader(source, prefix, options, snapshot);
  for (const auto& [folder, cause] : source.unlisted()) {
    reader.warn("damaged", prefix + folder, cause);
  }
  Catalog catalog;
  for (const auto load_catalog : {load_xml_catalog, load_html_catalog, load_tag_catalog}) {
    catalog = catalog.compounds.empty() ? load_catalog(reader, site, snapshot) : std::move(catalog);
  }
  Identities identities(snapshot);
  link_compounds(catalog, identities, snapshot);
  link_symbols(catalog, identities, snapshot);
  diagnose_garbling(reader, snapshot);
  const std::vector<GraphFile> graphs = load_graphs(reader, site, catalog, identities, snapshot);
  if (catalog.compounds.empty() &&
      !any_of(graphs, [](const GraphFile& graph) { return graph.readable(); })) {
    const bool damaged = !snapshot.diagnostics.empty();
    throw Error(damaged ? "holds no readable Doxygen output; " + snapshot.diagnostics.front().file +
                              ": " + snapshot.diagnostics.front().message
                        : "holds no Doxygen output: no maps, graphs, pages, XML or tag file");
  }
  link_graphs(graphs, reader, identities, snapshot);
  settle_path_forms(snapshot);
  note_options(site, snapshot);
  const Listing listing =
      snapshot.listing(snapshot.files().size() > 0 ? Domain::file : Domain::type);
  snapshot.summary.complete = listing >= Listing::graphs;
  if (!snapshot.summary.complete) {
    reader.note("partial",
                "a partial set: most of what its graphs link to has no graph of its own");
  }
  return snapshot;
}

} // namespace

Snapshot load_snapshot(const OpenedSource& opened, const std::string& location,
                       const LoadOptions& options) {
  Source& source = *opened.source;
  Snapshot snapshot;
  snapshot.summary.label = label_for(location);
  if (!opened.single_file) {
    const std::string prefix =
        location + (location.ends_with('/') || location.ends_with(':') ? "" : "/");
    return read_site(source, find_site(source.names()), prefix, std::move(snapshot), options);
  }
  std::optional<SiteFiles> site;
  source.read({0}, 1, [&](std::size_t, const Content& content) {
    std::string converted;
    if (!content.error.empty()) {
      throw Error(content.error);
    }
    if (is_snapshot_file(content.bytes)) {
      snapshot = read_snapshot_file(content.bytes);
    } else {
      site = single_file_site(source.names().front(), decode_file(content.bytes, converted));
    }
  });
  if (!site) {
    return snapshot;
  }
  // Two maps of one file differ only in their folders.
  const std::string_view folder =
      base_name(directory_of(location).substr(0, directory_of(location).size() - 1));
  snapshot.summary.label =
      clean_text(std::string(folder) + (folder.empty() ? "" : "/") + snapshot.summary.label);
  return read_site(source, *site, std::string(directory_of(location)), std::move(snapshot),
                   options);
}

DocSet load(const std::string& location, const LoadOptions& options) {
  try {
    Snapshot snapshot = load_snapshot(open_source(location, options.repository, is_worth_keeping),
                                      location, options);
    if (!options.strip_prefixes.empty()) {
      strip_prefixes(snapshot, options.strip_prefixes);
    }
    for (const Diagnostic& diagnostic : snapshot.diagnostics) {
      if (options.strict && is_one_of(diagnostic.code, {"damaged", "missing", "repaired"})) {
        throw Error(diagnostic.file + ": " + diagnostic.message + " (--strict)");
      }
    }
    return DocSet(std::make_shared<Snapshot>(std::move(snapshot)));
  } catch (const Error& error) {
    throw Error(clean_text(location + ": " + error.what()));
  }
}

} // namespace doxdiff

#include "load/docs_loader.hpp"

#include "doxygen/conventions.hpp"
#include "link/snapshot_linker.hpp"
#include "load/graph_loader.hpp"
#include "load/guide_loader.hpp"
#include "load/html_loader.hpp"
#include "load/runs.hpp"
#include "load/site_mapper.hpp"
#include "load/xml_loader.hpp"
#include "read/html/page_links.hpp"
#include "store/snapshot_file.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"

#include <doxdiff/error.hpp>

#include <utility>

namespace doxdiff {
namespace {

/// From the best source that the set has.
Catalog load_catalog(SiteReader& reader, const SiteFiles& site) {
  SiteStamp stamp;
  for (const auto load_source : {load_xml_catalog, load_html_catalog, load_tag_catalog}) {
    Catalog catalog = load_source(reader, site);
    catalog.stamp = stamp = completed(stamp, catalog.stamp);
    if (!catalog.compounds.empty()) {
      return catalog;
    }
  }
  return {{}, stamp};
}

[[noreturn]] void refuse_empty_set(SiteReader& reader, const std::vector<std::string>& names) {
  if (const auto front = std::ranges::find(names, "index.html"); front != names.end()) {
    std::string target;
    reader.glance({static_cast<std::size_t>(front - names.begin())},
                  [&](std::size_t, std::string_view text) { target = refresh_target(text); });
    if (!target.empty()) {
      throw Error("holds only a page that leads on to " + target + "; name that");
    }
  }
  if (reader.diagnostics().empty()) {
    throw Error("holds no Doxygen output (maps, graphs, pages, XML or a tag file), and no headers");
  }
  const Diagnostic& first = reader.diagnostics().front();
  throw Error("holds no readable Doxygen output; " + first.file + ": " + first.message);
}

Snapshot load_site(Source& source, SiteFiles site, const std::string& label,
                   const std::string& prefix, const LoadContext& options) {
  SiteReader reader(source, label, prefix, options);
  for (const auto& [folder, cause] : source.unlisted()) {
    reader.report({make_warning("damaged", prefix + folder, cause)});
  }
  SiteMapper mapper(source, site);
  site = mapper.without_redirects(std::move(site), reader);
  reader.watch_pages([&](std::size_t file, std::string_view text) { mapper.scan(file, text); });
  StatedFacts stated = link_catalog(load_catalog(reader, site), label);
  reader.report(stated.diagnostics);
  const GraphSet drawn = load_graphs(reader, site, std::exchange(stated.page_graphs, {}), stated);
  if (stated.provenance.api == ApiSource::none &&
      !any_of(drawn.graphs, [](const GraphFile& graph) { return graph.readable(); })) {
    refuse_empty_set(reader, source.names());
  }
  Snapshot snapshot = link_snapshot(std::move(stated), drawn);
  reader.report(snapshot.diagnostics);
  snapshot.diagnostics = reader.diagnostics();
  snapshot.provenance.files_read = reader.files_read();
  snapshot.account = reader.account();
  if (snapshot.provenance.api != ApiSource::html) {
    mapper.scan_pages(site, reader);
  }
  snapshot.site = mapper.finish();
  if (site.in_subfolders) {
    snapshot.provenance.options["CREATE_SUBDIRS"] = "YES";
  }
  return with_conventions_applied(with_pictures(std::move(snapshot), source));
}

/// A snapshot, or a file of Doxygen's whose content says what it is.
Snapshot load_single_file(Source& source, const std::string& location, const std::string& label,
                          const LoadContext& options) {
  std::optional<Snapshot> stored;
  SiteFiles site;
  source.read({0}, 1, [&](std::size_t, const Content& content) {
    std::string converted;
    if (!content.error.empty()) {
      throw Error(content.error);
    }
    if (is_snapshot_file(content.bytes)) {
      stored = read_snapshot_file(content.bytes);
    } else {
      site = single_file_site(source.names().front(), decoded_output(content.bytes, converted));
    }
  });
  if (stored) {
    return std::move(*stored);
  }
  return load_site(source, std::move(site), label, std::string(directory_of(location)), options);
}

} // namespace

Snapshot load_docs(const OpenedSource& opened, const std::string& location,
                   const std::string& label, const LoadContext& context) {
  Source& source = *opened.source;
  if (opened.single_file) {
    return load_single_file(source, location, label, context);
  }
  const bool has_separator = location.empty() || location.ends_with('/') || location.ends_with(':');
  return load_site(source, find_current_site(source), label, location + (has_separator ? "" : "/"),
                   context);
}

} // namespace doxdiff

#include "load/load.hpp"

#include "doxygen/conventions.hpp"
#include "link/path_forms.hpp"
#include "link/snapshot_linker.hpp"
#include "load/graph_loader.hpp"
#include "load/html_loader.hpp"
#include "load/remote_site.hpp"
#include "load/runs.hpp"
#include "load/xml_loader.hpp"
#include "source/url.hpp"
#include "store/snapshot_file.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"

#include <doxdiff/error.hpp>

#include <utility>

namespace doxdiff {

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

[[noreturn]] void refuse_empty_set(const Diagnostics& diagnostics) {
  throw Error(diagnostics.empty()
                  ? "holds no Doxygen output: no maps, graphs, pages, XML or tag file"
                  : "holds no readable Doxygen output; " + diagnostics.front().file + ": " +
                        diagnostics.front().message);
}

Snapshot load_site(Source& source, const SiteFiles& site, const std::string& label,
                   const std::string& prefix, const LoadOptions& options) {
  SiteReader reader(source, label, prefix, options);
  for (const auto& [folder, cause] : source.unlisted()) {
    reader.report({make_warning("damaged", prefix + folder, cause)});
  }
  StatedFacts stated = link_catalog(load_catalog(reader, site), label);
  reader.report(stated.diagnostics);
  const GraphSet drawn = load_graphs(reader, site, std::exchange(stated.page_graphs, {}), stated);
  if (stated.provenance.api == ApiSource::none &&
      !any_of(drawn.graphs, [](const GraphFile& graph) { return graph.readable(); })) {
    refuse_empty_set(reader.diagnostics());
  }
  Snapshot snapshot = link_snapshot(std::move(stated), drawn);
  reader.report(snapshot.diagnostics);
  snapshot.diagnostics = reader.diagnostics();
  snapshot.provenance.files_read = reader.files_read();
  if (site.in_subfolders) {
    snapshot.provenance.options["CREATE_SUBDIRS"] = "YES";
  }
  return with_conventions_applied(std::move(snapshot));
}

/// A snapshot, or a file of Doxygen's whose content says what it is.
Snapshot load_single_file(Source& source, const std::string& location, const LoadOptions& options) {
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
      site = single_file_site(source.names().front(), decode_file(content.bytes, converted));
    }
  });
  if (stored) {
    return std::move(*stored);
  }
  // Two maps of one file differ only in their folders.
  const std::string prefix(directory_of(location));
  const std::string folder(base_name(std::string_view(prefix).substr(0, prefix.size() - 1)));
  return load_site(source, site,
                   clean_text(folder + (folder.empty() ? "" : "/") + label_for(location)), prefix,
                   options);
}

} // namespace

Snapshot load_snapshot(const OpenedSource& opened, const std::string& location,
                       const LoadOptions& options) {
  Source& source = *opened.source;
  if (opened.single_file) {
    return load_single_file(source, location, options);
  }
  const std::string prefix =
      location + (location.ends_with('/') || location.ends_with(':') ? "" : "/");
  return load_site(source, find_current_site(source), label_for(location), prefix, options);
}

DocSet finished_set(Snapshot snapshot, const LoadOptions& options) {
  if (!options.strip_prefixes.empty()) {
    snapshot = without_prefixes(std::move(snapshot), options.strip_prefixes);
  }
  for (const Diagnostic& diagnostic : snapshot.diagnostics) {
    if (options.strict && tells_of_damage(diagnostic)) {
      throw Error(diagnostic.file + ": " + diagnostic.message + " (--strict)");
    }
  }
  return DocSet(std::make_shared<Snapshot>(std::move(snapshot)));
}

DocSet load(const std::string& location, const LoadOptions& options) {
  const std::string shown = without_secrets(location);
  try {
    if (!is_url(location)) {
      return finished_set(load_snapshot(open_source(location, options.repository, is_worth_keeping),
                                        location, options),
                          options);
    }
    const RemoteSet remote = open_remote(location, options);
    const bool names_page = !remote.opened.single_file && !remote.download &&
                            without_extension(base_name(shown)) == "index";
    Snapshot snapshot = load_snapshot(
        remote.opened, names_page ? std::string(directory_of(shown)) : shown, options);
    snapshot.summary.url = remote.pages;
    return finished_set(std::move(snapshot), options);
  } catch (const Error& error) {
    throw Error(clean_text(shown + ": " + error.what()));
  }
}

} // namespace doxdiff

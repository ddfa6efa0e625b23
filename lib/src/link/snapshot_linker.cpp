#include "link/snapshot_linker.hpp"

#include "link/graphs/call_graphs.hpp"
#include "link/graphs/collaboration_graphs.hpp"
#include "link/graphs/container_graphs.hpp"
#include "link/graphs/graph_naming.hpp"
#include "link/graphs/include_graphs.hpp"
#include "link/path_forms.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// The hierarchy's graphs are numbered from 0 with no gap.
bool is_hierarchy_whole(const std::vector<GraphFile>& graphs) {
  int count = 0;
  int highest = 0;
  for (const GraphFile& graph : graphs) {
    if (graph.name && graph.name->kind == GraphKind::hierarchy) {
      count += graph.readable() ? 1 : 0;
      highest =
          std::max(highest, parse_int(graph.stem.substr(graph.stem.rfind('_') + 1)).value_or(0));
    }
  }
  return count > highest;
}

/// The Doxyfile settings that the addresses of the files' pages betray.
std::map<std::string, std::string> options_in_page_names(const NodeTable& files) {
  std::map<std::string, std::string> options;
  for (const Node& file : files) {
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
  return options;
}

} // namespace

Snapshot link_snapshot(StatedFacts stated, const GraphSet& drawn) {
  const ApiSource api = stated.provenance.api;
  NamedGraphs named = name_graphs(drawn.graphs, std::move(stated.identities),
                                  stated.declarations.function_names, api);
  PerDomain<NodeTable>& tables = named.tables;
  PerRelation<RelationGraph>& graphs = stated.graphs;

  IncludeFacts includes =
      link_include_graphs(named.views[Domain::file], std::move(tables[Domain::file]),
                          std::move(graphs[Relation::includes]), stated.summary.label);
  ClassFacts classes =
      link_inheritance_graphs(named.views[Domain::type], {std::move(tables[Domain::type]),
                                                          std::move(graphs[Relation::inherits]),
                                                          std::move(stated.declarations.symbols)});
  if (classes.types.listing == Listing::graphs && !is_hierarchy_whole(drawn.graphs)) {
    classes.types.listing = Listing::partial;
  }

  // A site that has lost its index has lost graphs too, however whole the rest look.
  if (api > ApiSource::tag_file && includes.files.listing == Listing::graphs) {
    includes.files.listing = Listing::partial;
    includes.graphs_whole = false;
  }
  Snapshot snapshot;
  snapshot.graphs[Relation::uses] = link_collaboration_graphs(
      named.views[Domain::type], std::move(graphs[Relation::uses]), classes, api);
  snapshot.graphs[Relation::calls] =
      link_call_graphs(named.views[Domain::function], named.functions);
  snapshot.graphs[Relation::directory] =
      link_directory_graphs(named.views[Domain::directory], tables[Domain::directory]);
  snapshot.graphs[Relation::group] =
      link_group_graphs(named.views[Domain::group], std::move(graphs[Relation::group]));
  snapshot.graphs[Relation::includes] = std::move(includes.includes);
  snapshot.graphs[Relation::inherits] = std::move(classes.inherits);
  snapshot.tables[Domain::file] = with_path_forms(std::move(includes.files));
  snapshot.tables[Domain::directory] = with_path_forms(std::move(tables[Domain::directory]));
  snapshot.tables[Domain::type] = std::move(classes.types);
  snapshot.tables[Domain::function] = std::move(tables[Domain::function]);
  snapshot.tables[Domain::group] = std::move(tables[Domain::group]);
  snapshot.unnamed_includes = std::move(includes.unnamed);
  snapshot.drawings = std::move(named.drawings);
  snapshot.symbols = std::move(classes.symbols);
  snapshot.pages = std::move(stated.pages);
  snapshot.listings = sorted_listings(std::move(stated.listings), snapshot.files());
  snapshot.diagnostics = std::move(includes.diagnostics);

  Provenance& provenance = snapshot.provenance = stated.provenance;
  provenance.map_generation = drawn.map_generation;
  provenance.direction_assumed = drawn.direction_assumed;
  provenance.graphviz = drawn.graphviz;
  provenance.graphs_whole = includes.graphs_whole && !named.any_lost;
  if (named.links_to_listing && api == ApiSource::none) {
    provenance.extract_all = false;
  }
  provenance.options.merge(includes.options);
  for (const auto& [name, value] : options_in_page_names(snapshot.files())) {
    provenance.options[name] = value;
  }
  if (provenance.extract_all && api != ApiSource::xml) {
    provenance.options["EXTRACT_ALL"] = *provenance.extract_all ? "YES" : "NO";
  }

  snapshot.summary = stated.summary;
  // Files that have only their listings say nothing of how whole the set is.
  const bool shows_files = snapshot.files().size() >
                           (snapshot.listing(Domain::file) == Listing::index
                                ? 0
                                : count_if(snapshot.listings, [&](const SourceListing& listing) {
                                    return snapshot.files()[listing.file].unread;
                                  }));
  snapshot.summary.complete =
      snapshot.listing(shows_files ? Domain::file : Domain::type) >= Listing::graphs;
  const bool has_only_guides =
      snapshot.files().size() == 0 && snapshot.symbols.empty() && !snapshot.pages.empty();
  if (!snapshot.summary.complete && !has_only_guides) {
    snapshot.diagnostics.push_back(
        make_note("partial", stated.summary.label,
                  drawn.graphs.empty()
                      ? "a partial set: it has no list of its files"
                      : "a partial set: most of what its graphs link to has no graph of its own"));
  }
  return snapshot;
}

} // namespace doxdiff

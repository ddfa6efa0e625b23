#include "diff/diff.hpp"

#include "diff/align/path_alignment.hpp"
#include "diff/api/neglected_docs.hpp"
#include "diff/api/project_version.hpp"
#include "diff/comparable/coverage.hpp"
#include "diff/evidence/unread_changes.hpp"
#include "diff/graph/impact.hpp"
#include "diff/graph/layout_diff.hpp"
#include "diff/graph/node_diff.hpp"
#include "diff/includes/include_diff.hpp"
#include "diff/prose/page_diff.hpp"
#include "diff/site/site_diff.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"

namespace doxdiff {

Diff diff_snapshots(const Sets& sets, const CompareOptions& options) {
  NodeDiff files = diff_files(
      sets, roster_of_files(sets, align_paths(sets, Domain::file), options.public_paths));
  const bool has_api = both_have_declarations(sets);
  auto file_roster = std::make_unique<const Roster>(files.roster);
  const ProseDiffer prose(sets);
  SymbolDiff symbols =
      has_api ? diff_symbols(sets, *file_roster, prose, options.jobs) : SymbolDiff();
  auto of_symbols = transformed(symbols.differences,
                                [&](const SymbolDifference& entry) { return &entry.difference; });

  const auto by_name = [&](Domain domain) {
    return roster_of_names(align_names(sets, domain, symbols.renames));
  };
  NodeDiff classes = has_api ? NodeDiff{with_declared_classes(by_name(Domain::type), of_symbols)}
                             : diff_drawn_classes(sets, by_name(Domain::type));
  PerDomain<Roster> nodes;
  nodes[Domain::file] = std::move(files.roster);
  nodes[Domain::type] = std::move(classes.roster);
  nodes[Domain::function] = with_declared_functions(by_name(Domain::function), of_symbols);
  nodes[Domain::directory] =
      with_declared_functions(roster_of_names(align_paths(sets, Domain::directory)), {});
  nodes[Domain::group] = with_declared_functions(by_name(Domain::group), {});

  PerRelation<EdgeDiff> edges;
  for (const Relation relation : all_relations) {
    edges[relation] = diff_edges(sets, relation, nodes[domain_of(relation)], of_symbols);
  }
  for (const Relation relation : {Relation::inherits, Relation::uses, Relation::calls}) {
    edges[relation] = with_declaring_files(std::move(edges[relation]), sets, nodes[Domain::file]);
  }
  if (!has_api) {
    edges[Relation::inherits] = with_lost_bases(std::move(edges[Relation::inherits]));
  }
  const Roster& all_files = nodes[Domain::file];
  Layouts layout;
  IncludeDiff includes;
  SiteChanges site;
  decltype(Comparison::coverage) coverage;
  in_parallel(options.jobs,
              {[&] { layout = diff_layouts(sets, nodes, edges, options); },
               [&] { site = diff_sites(sets, nodes, symbols, prose); },
               [&] {
                 includes = diff_includes(sets, all_files, edges[Relation::includes],
                                          !options.public_paths.empty());
               },
               [&] { coverage = has_api ? coverage_by_file(*symbols.indexes) : std::nullopt; }});
  // `includes` has them from here on, with their findings.
  edges[Relation::includes] = {};
  const MergedEdges bases =
      merge_edges(sets, Relation::inherits, nodes[Domain::type], edges[Relation::inherits]);
  edges[Relation::inherits] =
      with_impact(std::move(edges[Relation::inherits]), bases, nodes[Domain::type]);
  const auto is_outlined = [&](const Match& file) { return is_only_outlined(sets, file); };
  const bool has_private_headers = any_of(all_files.matches, [&](const Match& file) {
    return is_outlined(file) && file_role(file.name) == FileRole::header;
  });

  std::vector<Difference> differences = std::move(files.differences);
  append(differences, std::move(classes.differences));
  append(differences, std::move(includes.edges.differences));
  for (EdgeDiff& others : edges) {
    append(differences, std::move(others.differences));
  }
  append(differences, prose.diff_pages(all_files));

  Comparison comparison{.differences = std::move(differences),
                        .caveats = find_caveats(sets, nodes[Domain::file].root, symbols.misread),
                        .has_public_paths = !options.public_paths.empty() || has_private_headers,
                        .compared_api = has_api,
                        .compared_files = compared_names(all_files, std::not_fn(is_outlined)),
                        .compared_classes = compared_names(nodes[Domain::type]),
                        .compared_guides = prose.count_compared(),
                        .outlined_files = compared_names(all_files, is_outlined),
                        .unread_changes = find_unread_changes(sets),
                        .layout = std::move(layout),
                        .reach = std::move(includes.reach),
                        .cycles = std::move(includes.cycles),
                        .include_graph = std::move(includes.merged),
                        .inheritance_graph = named_graph(nodes[Domain::type], bases),
                        .folders = std::move(includes.folders),
                        .folder_graph = std::move(includes.folder_graph),
                        .includes = std::move(includes.graphs),
                        .version = compare_versions(sets, nodes[Domain::file]),
                        .build_roots = nodes[Domain::file].root,
                        .site = std::move(site),
                        .coverage = std::move(coverage)};
  for (std::size_t i = 0; i < all_files.matches.size(); ++i) {
    if (all_files.privacy[i] > Privacy::outside_public_paths) {
      comparison.private_headers.emplace(all_files.matches[i].name, all_files.privacy[i]);
    }
  }
  return {std::move(comparison), std::move(file_roster), std::move(symbols)};
}

} // namespace doxdiff

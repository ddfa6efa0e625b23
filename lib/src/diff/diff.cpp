#include "diff/diff.hpp"

#include "diff/align/path_alignment.hpp"
#include "diff/api/project_version.hpp"
#include "diff/comparable/coverage.hpp"
#include "diff/evidence/unread_changes.hpp"
#include "diff/graph/impact.hpp"
#include "diff/graph/node_diff.hpp"
#include "diff/includes/include_diff.hpp"
#include "diff/prose/page_diff.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"

#include <utility>

namespace doxdiff {
namespace {

/// Adds the edges of every relation but the includes.
PerRelation<EdgeDiff> with_other_relations(PerRelation<EdgeDiff> edges, const Sets& sets,
                                           const PerDomain<Roster>& nodes,
                                           const std::vector<const Difference*>& of_symbols) {
  for (const Relation relation : all_relations) {
    if (relation != Relation::includes) {
      edges[relation] = diff_edges(sets, relation, nodes[domain_of(relation)], of_symbols);
    }
  }
  for (const Relation relation : {Relation::inherits, Relation::uses, Relation::calls}) {
    edges[relation] = with_declaring_files(std::move(edges[relation]), sets, nodes[Domain::file]);
  }
  if (!both_have_declarations(sets)) {
    edges[Relation::inherits] = with_lost_bases(std::move(edges[Relation::inherits]));
  }
  return edges;
}

} // namespace

Diff diff_snapshots(const Sets& sets, const CompareOptions& options) {
  NodeDiff files = diff_files(
      sets, roster_of_files(sets, align_paths(sets, Domain::file), options.public_paths));
  const bool has_api = both_have_declarations(sets);
  const auto pairing = std::make_shared<Pairing>(Pairing{ProseDiffer(sets)});
  const ProseDiffer& prose = pairing->prose;
  PerDomain<Roster>& nodes = pairing->nodes;
  SymbolDiff& symbols = pairing->symbols;
  nodes[Domain::file] = std::move(files.roster);
  const Roster& all_files = nodes[Domain::file];
  PerRelation<EdgeDiff> edges;
  IncludeDiff includes;
  in_parallel(options.jobs,
              {[&] {
                 symbols =
                     has_api ? diff_symbols(sets, all_files, prose, options.jobs) : SymbolDiff();
               },
               [&] {
                 edges[Relation::includes] = diff_edges(sets, Relation::includes, all_files, {});
                 includes = diff_includes(sets, all_files, edges[Relation::includes],
                                          !options.public_paths.empty());
               }});
  auto of_symbols = transformed(symbols.differences,
                                [&](const SymbolDifference& entry) { return &entry.difference; });

  const auto by_name = [&](Domain domain) {
    return roster_of_names(align_names(sets, domain, symbols.renames));
  };
  NodeDiff classes = has_api ? NodeDiff{with_declared_classes(by_name(Domain::type), of_symbols)}
                             : diff_drawn_classes(sets, by_name(Domain::type));
  nodes[Domain::type] = std::move(classes.roster);
  nodes[Domain::function] = with_declared_functions(by_name(Domain::function), of_symbols);
  nodes[Domain::directory] =
      with_declared_functions(roster_of_names(align_paths(sets, Domain::directory)), {});
  nodes[Domain::group] = with_declared_functions(by_name(Domain::group), {});

  edges = with_other_relations(std::move(edges), sets, nodes, of_symbols);
  pairing->layouts.emplace(sets, nodes, edges);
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
                        .reach = std::move(includes.reach),
                        .cycles = std::move(includes.cycles),
                        .include_graph = std::move(includes.merged),
                        .inheritance_graph = named_graph(nodes[Domain::type], bases),
                        .folders = std::move(includes.folders),
                        .folder_graph = std::move(includes.folder_graph),
                        .includes = std::move(includes.graphs),
                        .version = compare_versions(sets, nodes[Domain::file]),
                        .build_roots = nodes[Domain::file].root};
  for (std::size_t i = 0; i < all_files.matches.size(); ++i) {
    if (all_files.privacy[i] > Privacy::outside_public_paths) {
      comparison.private_headers.emplace(all_files.matches[i].name, all_files.privacy[i]);
    }
  }
  return {std::move(comparison), std::exchange(symbols.differences, {}), pairing};
}

} // namespace doxdiff

#include <doxdiff/compare.hpp>

#include "diff/changes.hpp"
#include "diff/comparison.hpp"
#include "model/lineage.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {
namespace {

std::vector<bool> find_public_files(const Comparison& comparison) {
  const std::vector<Match>& files = comparison.files().matches;
  std::vector<bool> is_public(files.size(), comparison.options.public_paths.empty());
  for (const std::string& pattern : comparison.options.public_paths) {
    bool matched = false;
    for (std::size_t i = 0; i < files.size(); ++i) {
      const auto matches_on = [&](Side side) {
        return files[i].on(side) &&
               (path_matches(pattern, files[i].name_on(side)) ||
                path_matches(pattern, comparison.sets[side]->files()[files[i].node[side]].name));
      };
      if (!files[i].external && any_of(both_sides, matches_on)) {
        is_public[i] = matched = true;
      }
    }
    if (!matched) {
      const auto example = std::find_if(files.begin(), files.end(), [](const Match& file) {
        return !file.external && contains(file.name, "/");
      });
      throw Error("--public " + pattern + " matches no file on either side" +
                  (example == files.end() ? "" : "; their paths look like " + example->name));
    }
  }
  return is_public;
}

/// With `--abi`, a change that needs a recompile is a break too.
void settle_severity(Change& change, const CompareOptions& options) {
  std::vector<std::string> rules = change.other_rules;
  rules.push_back(change.rule);
  const bool breaks_abi =
      any_of(rules, [](const std::string& id) { return find_rule(id)->breaks_abi; });
  if (change.severity != Severity::info && options.abi && breaks_abi) {
    change.severity = Severity::breaking;
  }
}

} // namespace

ChangeSet compare(const DocSet& old_set, const DocSet& new_set, const CompareOptions& options) {
  ChangeSet result;
  result.old_set = old_set.summary();
  result.new_set = new_set.summary();
  result.has_public_paths = !options.public_paths.empty();
  result.diagnostics = old_set.diagnostics();
  for (const Diagnostic& diagnostic : new_set.diagnostics()) {
    if (!has(old_set.diagnostics(), diagnostic)) {
      result.diagnostics.push_back(diagnostic);
    }
  }

  const Sets sets{&old_set.snapshot(), &new_set.snapshot()};
  Comparison comparison{sets, options, result};
  const auto alignment = [&](Domain domain) -> Alignment& {
    return comparison.alignments.at(static_cast<std::size_t>(domain));
  };
  comparison.versions_differ = doxygen_differs(*sets.old_, *sets.new_);
  if (comparison.versions_differ) {
    comparison.note("versions",
                    comparison.version_doubt("calls, layout and some macro-heavy declarations"));
  }
  for (const Domain domain : {Domain::file, Domain::directory}) {
    alignment(domain) = align_paths(sets, domain);
  }
  if (const auto& root = comparison.files().root; root.old_ != root.new_) {
    comparison.note("roots", "paths are compared without the build roots \"" + root.old_ +
                                 "\" and \"" + root.new_ +
                                 "\"; --strip-prefix overrides that guess");
  }
  comparison.public_files = find_public_files(comparison);
  diff_files(comparison);
  const StringMap<std::string> renames = diff_symbols(comparison);
  for (const Domain domain : {Domain::type, Domain::function, Domain::group}) {
    alignment(domain) = align_names(sets, domain, renames);
  }
  diff_other_nodes(comparison);
  diff_edges(comparison);
  diff_pages(comparison);
  diff_layouts(comparison);
  assess_impact(comparison);
  for (Change& change : result.changes) {
    settle_severity(change, options);
  }
  advise_version(comparison);
  sort_changes(result.changes);
  return result;
}

} // namespace doxdiff

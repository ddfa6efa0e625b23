#include <doxdiff/compare.hpp>

#include "advice/features.hpp"
#include "advice/include_spelling.hpp"
#include "advice/references.hpp"
#include "advice/replacements.hpp"
#include "audience/public_paths.hpp"
#include "compare/versions.hpp"
#include "compat/compat.hpp"
#include "compat/compiler/stated_settings.hpp"
#include "diff/api/neglected_docs.hpp"
#include "diff/site/site_diff.hpp"
#include "docs/replacements.hpp"
#include "policy/policy.hpp"
#include "publish/publish.hpp"
#include "redirects/plan.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <utility>

namespace doxdiff {
namespace {

Diagnostics diagnostics_of_both(const DocSet& old_set, const DocSet& new_set) {
  Diagnostics diagnostics = old_set.diagnostics();
  for (const Diagnostic& diagnostic : new_set.diagnostics()) {
    if (!has(old_set.diagnostics(), diagnostic)) {
      diagnostics.push_back(diagnostic);
    }
  }
  return diagnostics;
}

/// A header that the public paths leave out hides no change of the API.
Comparison with_unread_changes_of_interest(Comparison comparison, const CompareOptions& options) {
  std::erase_if(comparison.unread_changes, [&](const PassedOver& file) {
    return !options.public_paths.empty() && file.reason != Omission::docs_taken &&
           file_role(file.path) == FileRole::header && !extension_of(file.path).empty() &&
           !any_of(options.public_paths,
                   [&](const std::string& pattern) { return path_matches(pattern, file.path); });
  });
  return comparison;
}

Comparison judged_and_advised(Diff diff, const Sets& sets, const CompareOptions& options,
                              const Config& config) {
  const auto verification =
      options.verify
          ? std::optional(Verification{with_stated_settings(config.verify, options.project_folders),
                                       options.jobs})
          : std::nullopt;
  Comparison comparison = with_verdicts(with_replacements(std::move(diff)), sets, verification);
  comparison = with_features(std::move(comparison), sets);
  return with_include_spellings(with_references(std::move(comparison), sets), sets);
}

SiteChanges site_changes(const Sets& sets, const Pairing& pairing) {
  return diff_sites(sets, pairing.nodes, pairing.symbols, pairing.prose);
}

Comparison whole_comparison(const Sets& sets, const CompareOptions& options, const Config& config) {
  Diff diff = diff_snapshots(sets, options);
  const std::shared_ptr<const Pairing> pairing = diff.pairing;
  const ApiIndexes* indexes = pairing->symbols.indexes.get();
  Comparison comparison;
  Comparison rest;
  in_parallel(
      options.jobs,
      {[&] { comparison = judged_and_advised(std::move(diff), sets, options, config); },
       [&] { rest.site = site_changes(sets, *pairing); },
       [&] { rest.coverage = indexes != nullptr ? coverage_by_file(*indexes) : std::nullopt; },
       [&] { rest.layout = pairing->layouts->diff(options); }});
  comparison.site = std::move(rest.site);
  comparison.coverage = std::move(rest.coverage);
  comparison.layout = std::move(rest.layout);
  return comparison;
}

/// An acceptance is unused only if no step uses it.
void hoist_config_warnings(History& history) {
  const auto is_of_config = [](const Diagnostic& found) { return found.code == "config"; };
  for (const Diagnostic& diagnostic : history.steps.front().diagnostics) {
    if (is_of_config(diagnostic) && all_of(history.steps, [&](const ChangeSet& step) {
          return has(step.diagnostics, diagnostic);
        })) {
      history.diagnostics.push_back(diagnostic);
    }
  }
  for (ChangeSet& step : history.steps) {
    std::erase_if(step.diagnostics, is_of_config);
  }
}

} // namespace

ChangeSet compare(const DocSet& old_set, const DocSet& new_set, CompareOptions options,
                  const Config& config) {
  const bool paths_from_config = options.public_paths.empty() && !config.public_paths.empty();
  options.public_paths = paths_from_config ? config.public_paths : options.public_paths;
  const Sets sets{&old_set.snapshot(), &new_set.snapshot()};
  const Strictness strictness{options.abi || config.abi, config.severities};
  try {
    Ruling ruling = apply_policy(whole_comparison(sets, options, config), sets, config, strictness);
    ruling.comparison = with_unread_changes_of_interest(std::move(ruling.comparison), options);
    ruling.comparison = with_word_replacements(std::move(ruling.comparison));
    ChangeSet changes = publish(rated(std::move(ruling.comparison), strictness), sets);
    Diagnostics caveats = std::exchange(changes.diagnostics, diagnostics_of_both(old_set, new_set));
    append(changes.diagnostics, std::move(caveats));
    append(changes.diagnostics, std::move(ruling.warnings));
    const auto unread = std::ranges::find(changes.diagnostics, "passed-over", &Diagnostic::code);
    if (options.strict && unread != changes.diagnostics.end()) {
      throw Error(unread->file + ": " + unread->message + " (--strict)");
    }
    return changes;
  } catch (const UnmatchedPublicPath& path) {
    throw Error((paths_from_config ? config.file + ": " : "") + "--public " + path.pattern +
                " matches no file on either side" +
                (path.example.empty() ? "" : "; their paths look like " + path.example));
  }
}

Redirects plan_redirects(const DocSet& old_set, const DocSet& new_set,
                         const std::vector<Redirects>& earlier, unsigned jobs) {
  const Sets sets{&old_set.snapshot(), &new_set.snapshot()};
  Redirects plan = redirects_for(site_changes(sets, *diff_snapshots(sets, {.jobs = jobs}).pairing),
                                 sets.old_->site, sets.new_->site, earlier);
  append(plan.diagnostics, diagnostics_of_both(old_set, new_set));
  return plan;
}

History trace_history(std::vector<DocSet> sets, const CompareOptions& options,
                      const Config& config) {
  if (sets.size() < 2) {
    throw Error("a history needs two or more doc sets");
  }
  History history;
  std::vector<std::string> unnumbered;
  for (const Version& version : in_release_order(std::move(sets))) {
    if (!history.sets.empty()) {
      history.steps.push_back(compare(history.sets.back(), version.set, options, config));
      history.steps.back().old_set.label = history.versions.back();
      history.steps.back().new_set.label = version.name;
    }
    history.sets.push_back(version.set);
    history.versions.push_back(version.name);
    if (!version.is_numbered) {
      unnumbered.push_back(version.name);
    }
  }
  if (unnumbered.size() > 1) {
    history.diagnostics.push_back(make_warning(
        "order", "",
        "these have no version number, and are taken to be the latest, in this order: " +
            join(unnumbered, ", ")));
  }
  hoist_config_warnings(history);
  return history;
}

} // namespace doxdiff

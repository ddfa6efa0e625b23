#include <doxdiff/compare.hpp>

#include "diff/diff.hpp"
#include "diff/roster.hpp"
#include "policy/policy.hpp"
#include "report/publish.hpp"
#include "support/paths.hpp"
#include "verify/verify.hpp"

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

} // namespace

ChangeSet compare(const DocSet& old_set, const DocSet& new_set, const CompareOptions& options) {
  return compare(old_set, new_set, options, Config());
}

ChangeSet compare(const DocSet& old_set, const DocSet& new_set, CompareOptions options,
                  const Config& config) {
  const bool paths_from_config = options.public_paths.empty() && !config.public_paths.empty();
  options.public_paths = paths_from_config ? config.public_paths : options.public_paths;
  const Sets sets{&old_set.snapshot(), &new_set.snapshot()};
  const Strictness strictness{options.abi || config.abi, config.severities};
  try {
    Ruling ruling = apply_policy(diff_snapshots(sets, options), sets, config, strictness);
    ruling.comparison = with_unread_changes_of_interest(std::move(ruling.comparison), options);
    if (options.verify) {
      ruling.comparison =
          with_witnesses_verified(std::move(ruling.comparison), sets, config.verify, options.jobs);
    }
    ChangeSet changes = publish(std::move(ruling.comparison), sets, strictness);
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

} // namespace doxdiff

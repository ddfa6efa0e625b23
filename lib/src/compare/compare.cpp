#include <doxdiff/compare.hpp>

#include "diff/diff.hpp"
#include "diff/roster.hpp"
#include "policy/policy.hpp"
#include "report/publish.hpp"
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
    if (options.verify) {
      ruling.comparison =
          with_witnesses_verified(std::move(ruling.comparison), sets, config.verify, options.jobs);
    }
    ChangeSet changes = publish(std::move(ruling.comparison), sets, strictness);
    Diagnostics caveats = std::exchange(changes.diagnostics, diagnostics_of_both(old_set, new_set));
    append(changes.diagnostics, std::move(caveats));
    append(changes.diagnostics, std::move(ruling.warnings));
    return changes;
  } catch (const UnmatchedPublicPath& path) {
    throw Error((paths_from_config ? config.file + ": " : "") + "--public " + path.pattern +
                " matches no file on either side" +
                (path.example.empty() ? "" : "; their paths look like " + path.example));
  }
}

} // namespace doxdiff

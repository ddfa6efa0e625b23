#include "cxx/names.hpp"
#include "diff/changes.hpp"
#include "model/change.hpp"
#include "policy/filter.hpp"
#include "support/containers.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {
namespace {

constexpr const char* forbidden_rule = "forbidden-include";

void warn(ChangeSet& changes, const Config& config, int line, const std::string& message) {
  changes.diagnostics.push_back({Diagnostic::Level::warning, "config",
                                 clean_text(config.file + ":" + std::to_string(line)),
                                 clean_text(message)});
}

/// A change is as serious as the most serious of its rules. Internals stay as they are.
void override_severity(Change& change, const Config& config) {
  if (!change.is_public && change.severity == Severity::info) {
    return;
  }
  const Severity* first = lookup(config.severities, change.rule);
  Severity severity = first != nullptr ? *first : change.severity;
  for (const std::string& rule : change.other_rules) {
    const Severity* given = lookup(config.severities, rule);
    severity = std::max(
        severity, given != nullptr ? *given : std::min(find_rule(rule)->severity, change.severity));
  }
  change.severity = severity;
}

void forbid_includes(ChangeSet& changes, const Config& config) {
  const Severity* given = lookup(config.severities, forbidden_rule);
  for (Change& change : changes.changes) {
    if (change.relation != Relation::includes || change.change != ChangeType::added) {
      continue;
    }
    const auto ban = std::find_if(
        config.forbidden.begin(), config.forbidden.end(), [&](const ForbiddenInclude& entry) {
          return path_matches(entry.from, change.from) && path_matches(entry.to, change.to);
        });
    if (ban != config.forbidden.end()) {
      const Severity before = change.severity;
      add_rule(change, forbidden_rule);
      change.severity = std::max(before, given != nullptr ? *given : change.severity);
      change.detail = "forbidden" + (ban->reason.empty() ? "" : ": " + ban->reason) +
                      (change.detail.empty() ? "" : "; " + change.detail);
    }
  }
}

bool accepts(const Acceptance& entry, const Change& change) {
  const auto name_fits = [&](const std::string& name) {
    return !name.empty() && (name_matches(entry.name, name) || name_ends_with(name, entry.name));
  };
  // The ends of an edge are paths or qualified names.
  const auto fits = [](const std::string& pattern, const std::string& value) {
    return pattern.empty() || (!value.empty() && path_matches(pattern, value));
  };
  return (entry.id.empty() || entry.id == change.id) &&
         (entry.rule.empty() || has_rule(change, entry.rule)) &&
         (entry.name.empty() || name_fits(change.name) || name_fits(change.old_name)) &&
         fits(entry.file, change.file) && fits(entry.from, change.from) &&
         fits(entry.to, change.to);
}

void accept_changes(ChangeSet& changes, const Config& config) {
  StringMap<std::string> reasons;
  for (const Acceptance& entry : config.accepted) {
    bool used = false;
    for (Change& change : changes.changes) {
      if (accepts(entry, change)) {
        change.accepted = reasons.try_emplace(change.id, entry.reason).first->second;
        used = true;
      }
    }
    if (!used) {
      warn(changes, config, entry.line,
           "this acceptance matches no change (\"" + entry.reason + "\")");
    }
  }
  // The edges of an accepted header or class go with it, unless they are a finding of their own.
  for (Change& change : changes.changes) {
    const std::string* reason = lookup(reasons, change.cause);
    if (reason != nullptr && !change.accepted && change.severity == Severity::info) {
      change.accepted = *reason;
    }
  }
}

} // namespace

ChangeSet compare(const DocSet& old_set, const DocSet& new_set, CompareOptions options,
                  const Config& config) {
  const bool paths_from_config = options.public_paths.empty() && !config.public_paths.empty();
  options.public_paths = paths_from_config ? config.public_paths : options.public_paths;
  options.abi = options.abi || config.abi;
  ChangeSet changes;
  try {
    changes = compare(old_set, new_set, options);
  } catch (const Error& error) {
    throw Error((paths_from_config ? config.file + ": " : "") + error.what());
  }
  for (const ForbiddenInclude& entry : config.forbidden) {
    if (!matches_a_file(changes, entry.from)) {
      warn(changes, config, entry.line,
           "from = \"" + entry.from + "\" matches no file, so that nothing is forbidden");
    }
  }
  apply_filters(changes, config);
  for (Change& change : changes.changes) {
    override_severity(change, config);
  }
  // A forbidden include breaks a rule of the project and not its users, so that it comes after.
  changes.version.needed = needed_bump(changes.changes);
  forbid_includes(changes, config);
  accept_changes(changes, config);
  sort_changes(changes.changes);
  return changes;
}

} // namespace doxdiff

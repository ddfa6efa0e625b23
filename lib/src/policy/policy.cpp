#include "policy/policy.hpp"

#include "cxx/names.hpp"
#include "policy/filter.hpp"
#include "support/paths.hpp"
#include <doxdiff/error.hpp>

namespace doxdiff {
namespace {

Diagnostic warning_at(const Config& config, int line, const std::string& message) {
  return make_warning("config", config.file + ":" + std::to_string(line), message);
}

std::vector<Difference> with_bans(std::vector<Difference> differences, const Config& config) {
  for (Difference& change : differences) {
    if (change.relation != Relation::includes || change.change != ChangeType::added) {
      continue;
    }
    const auto ban = std::ranges::find_if(config.forbidden, [&](const ForbiddenInclude& entry) {
      return path_matches(entry.from, change.from) && path_matches(entry.to, change.to);
    });
    if (ban != config.forbidden.end()) {
      change.grounds.findings.add<RuleId::forbidden_include>({ban->reason});
    }
  }
  return differences;
}

bool accepts(const Acceptance& entry, const Difference& change) {
  const std::optional<RuleId> rule = find_rule_id(entry.rule);
  const auto name_fits = [&](const std::string& name) {
    return !name.empty() && (name_matches(entry.name, name) || name_ends_with(name, entry.name));
  };
  // The ends of an edge are paths or qualified names.
  const auto fits = [](const std::string& pattern, const std::string& value) {
    return pattern.empty() || (!value.empty() && path_matches(pattern, value));
  };
  return (entry.id.empty() || entry.id == change.id) &&
         (entry.rule.empty() || (rule && change.has_rule(*rule))) &&
         (entry.name.empty() || name_fits(change.name) || name_fits(change.old_name)) &&
         fits(entry.file, change.file) && fits(entry.from, change.from) &&
         fits(entry.to, change.to);
}

Ruling with_overrulings(Ruling ruling, const Config& config, const Strictness& strictness) {
  for (const auto& [match, severity] : config.overruled) {
    bool used = false;
    for (Difference& change : ruling.comparison.differences) {
      if (accepts(match, change) &&
          (!severity || *severity < severity_of(change.grounds, change.is_public, strictness))) {
        change.overruled = match.reason;
        change.grounds.ceiling = severity.value_or(Severity::info);
        change.grounds.is_denied = !severity;
        change.accepted = severity ? change.accepted : match.reason;
        used = true;
      }
    }
    if (!used) {
      ruling.warnings.push_back(
          warning_at(config, match.line,
                     "this [[overrule]] matches no change" +
                         std::string(severity ? " that is more serious" : "") + " (\"" +
                         match.reason + "\")"));
    }
  }
  return ruling;
}

Ruling with_acceptances(Ruling ruling, const Config& config, const Strictness& strictness) {
  std::vector<Difference>& differences = ruling.comparison.differences;
  StringMap<std::string> reasons;
  for (const Acceptance& entry : config.accepted) {
    bool used = false;
    for (Difference& change : differences) {
      if (accepts(entry, change)) {
        change.accepted = reasons.try_emplace(change.id, entry.reason).first->second;
        used = true;
      }
    }
    if (!used) {
      ruling.warnings.push_back(warning_at(
          config, entry.line, "this acceptance matches no change (\"" + entry.reason + "\")"));
    }
  }
  // The edges of an accepted header or class go with it, unless they are a finding of their own.
  for (Difference& change : differences) {
    const std::string* reason = lookup(reasons, change.cause);
    if (reason != nullptr && !change.accepted &&
        severity_of(change.grounds, change.is_public, strictness) == Severity::info) {
      change.accepted = *reason;
    }
  }
  return ruling;
}

} // namespace

Ruling apply_policy(Comparison comparison, const Sets& sets, const Config& config,
                    const Strictness& strictness) {
  Diagnostics warnings;
  for (const ForbiddenInclude& entry : config.forbidden) {
    if (!matches_a_file(comparison, entry.from)) {
      warnings.push_back(warning_at(config, entry.line,
                                    "from = \"" + entry.from +
                                        "\" matches no file, so that nothing is forbidden"));
    }
  }
  for (const std::string& pattern : config.include) {
    const bool is_name = contains(pattern, "::");
    if (!(is_name ? matches_anything(comparison, sets, pattern)
                  : matches_a_file(comparison, pattern))) {
      throw Error(config.file + ": include \"" + pattern + "\" matches no " +
                  (is_name ? "name" : "file") + " on either side");
    }
  }
  for (const std::string& edit : config.held_back) {
    warnings.push_back(make_warning("config-edited", config.file,
                                    "the new side edits " + edit +
                                        ", which does not count for its own comparison"));
  }
  for (const std::string& pattern : config.exclude) {
    if (!matches_anything(comparison, sets, pattern)) {
      const bool may_be_name = pattern.find_first_of("/.:") == std::string::npos;
      warnings.push_back(warning_at(
          config, config.exclude_line,
          "exclude \"" + pattern + "\" matches nothing on either side" +
              (may_be_name ? "; it is taken for a path, and a name is written \"scope::" + pattern +
                                 "\" or \"::" + pattern + "\""
                           : "")));
    }
  }
  comparison = filtered(std::move(comparison), config);
  comparison.differences = with_bans(std::move(comparison.differences), config);
  return with_acceptances(
      with_overrulings({std::move(comparison), std::move(warnings)}, config, strictness), config,
      strictness);
}

} // namespace doxdiff

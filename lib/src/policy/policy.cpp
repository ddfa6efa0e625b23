#include "policy/policy.hpp"

#include "policy/acceptance.hpp"
#include "policy/dead_rules.hpp"
#include "policy/filter.hpp"
#include "policy/new_breaches.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {
namespace {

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
          config_warning(config, match.line,
                         "this [[overrule]] matches no change" +
                             std::string(severity ? " that is more serious" : "") + " (\"" +
                             match.reason + "\")"));
    }
  }
  return ruling;
}

Ruling with_acceptances(Ruling ruling, const Config& config, const Strictness& strictness,
                        const std::set<const Acceptance*>& used_by_violations) {
  std::vector<Difference>& differences = ruling.comparison.differences;
  StringMap<std::string> reasons;
  for (const Acceptance& entry : config.accepted) {
    bool used = used_by_violations.contains(&entry);
    for (Difference& change : differences) {
      if (accepts(entry, change)) {
        change.accepted = reasons.try_emplace(change.id, entry.reason).first->second;
        used = true;
      }
    }
    const auto accept_among = [&](auto& items) {
      for (auto& item : items) {
        if (accepts(entry, item)) {
          item.accepted = item.accepted.value_or(entry.reason);
          used = true;
        }
      }
    };
    accept_among(ruling.comparison.site.addresses);
    accept_among(ruling.comparison.site.broken_links);
    if (!used && !entry.is_merged) {
      ruling.warnings.push_back(config_warning(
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
  Diagnostics warnings = find_dead_rules(
      config, {{sets.old_, &comparison.includes.old_}, {sets.new_, &comparison.includes.new_}});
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
      warnings.push_back(config_warning(
          config, config.exclude_line,
          "exclude \"" + pattern + "\" matches nothing on either side" +
              (may_be_name ? "; it is taken for a path, and a name is written \"scope::" + pattern +
                                 "\" or \"::" + pattern + "\""
                           : "")));
    }
  }
  // An include that the filters leave out may still be what makes a kept file violate a rule.
  RuledComparison ruled = with_new_breaches(std::move(comparison), config);
  Ruling ruling{filtered(std::move(ruled.comparison), config), std::move(warnings)};
  return with_acceptances(with_overrulings(std::move(ruling), config, strictness), config,
                          strictness, ruled.used);
}

} // namespace doxdiff

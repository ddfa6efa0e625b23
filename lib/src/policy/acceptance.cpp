#include "policy/acceptance.hpp"

#include "cxx/names.hpp"
#include "support/paths.hpp"

namespace doxdiff {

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
         (fits(entry.to, change.to) || (change.external && entry.to == "<" + change.to + ">"));
}

const Acceptance* acceptance_of(const Difference& change, const Config& config) {
  const auto found = std::ranges::find_if(
      config.accepted, [&](const Acceptance& entry) { return accepts(entry, change); });
  return found == config.accepted.end() ? nullptr : &*found;
}

} // namespace doxdiff

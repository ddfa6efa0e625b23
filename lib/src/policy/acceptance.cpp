#include "policy/acceptance.hpp"

#include "cxx/names.hpp"
#include "support/paths.hpp"

namespace doxdiff {
namespace {

/// Only an id or the rule accepts one, as to accept a removal says nothing of its bookmarks.
template <typename Item>
bool accepts_place(const Acceptance& entry, RuleId rule, const Item& item,
                   const Transition<std::string_view>& ends) {
  const auto fits = [](const std::string& pattern, std::string_view address) {
    return pattern.empty() || name_matches(pattern, address) ||
           name_matches(pattern, address.substr(0, address.find('#')));
  };
  return (entry.id.empty() ? !entry.rule.empty() : entry.id == item.id) &&
         (entry.rule.empty() || entry.rule == rule_of(rule).id) &&
         (fits(entry.name, item.subject) || name_ends_with(item.subject, entry.name)) &&
         (entry.file.empty() || (!item.file.empty() && path_matches(entry.file, item.file))) &&
         fits(entry.from, ends.before) && fits(entry.to, ends.after);
}

} // namespace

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

bool accepts(const Acceptance& entry, const LostAddress& lost) {
  return accepts_place(entry, RuleId::address_lost, lost, {lost.old_address, lost.new_address});
}

bool accepts(const Acceptance& entry, const BrokenLink& link) {
  return accepts_place(entry, RuleId::link_broken, link, {link.page, link.target});
}

const Acceptance* acceptance_of(const Difference& change, const Config& config) {
  const auto found = std::ranges::find_if(
      config.accepted, [&](const Acceptance& entry) { return accepts(entry, change); });
  return found == config.accepted.end() ? nullptr : &*found;
}

} // namespace doxdiff

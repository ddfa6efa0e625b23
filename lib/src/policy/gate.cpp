#include <doxdiff/gate.hpp>

#include "support/containers.hpp"

#include "audience/unread_declarations.hpp"
#include "rules/rule_table.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {
namespace {

bool needs_declarations(const std::string& condition) {
  const std::optional<RuleId> rule = find_rule_id(condition);
  // The table starts with the rules on files and edges.
  return rule && *rule > RuleId::dependency_removed &&
         !has(std::array{RuleId::class_removed, RuleId::symbol_added, RuleId::base_removed}, *rule);
}

} // namespace

void check_conditions(const std::vector<std::string>& conditions) {
  for (const std::string& condition : conditions) {
    if (!is_one_of(condition, {"any", "breaking"}) && find_rule(condition) == nullptr) {
      throw Error("--fail-on " + condition +
                  ": not \"any\", \"breaking\" or a rule; `doxdiff explain` lists the rules");
    }
  }
}

void require_something_compared(const ChangeSet& changes,
                                const std::vector<std::string>& conditions) {
  const Compared& compared = changes.compared;
  const bool has_edges =
      !changes.include_graph.edges.empty() || !changes.inheritance_graph.edges.empty();
  const bool has_subjects = compared.headers + compared.sources + compared.classes > 0;
  const bool is_empty =
      compared.guides == 0 && !(has_subjects && (changes.compared_api || has_edges));
  if (!conditions.empty() && is_empty &&
      !any_of(changes.changes, std::mem_fn(&Change::confirmed))) {
    throw Error("the gate has nothing to judge: no header, class or guide was compared; `doxdiff "
                "show` tells what each side holds");
  }
  if (!conditions.empty() && !changes.compared_api && all_of(conditions, needs_declarations)) {
    throw Error("the gate has nothing to judge: " + conditions.front() +
                " is a rule on declarations, and a side has only graphs");
  }
  if (conditions == std::vector{std::string(rule_of(RuleId::address_lost).id)} &&
      changes.site.extent == SiteChanges::Extent::none) {
    throw Error("the gate has nothing to judge: address-lost needs the pages of both sides");
  }
}

std::vector<const Change*> failing_changes(const ChangeSet& changes,
                                           const std::vector<std::string>& conditions) {
  std::vector<const Change*> failing;
  for (const Change& change : changes.changes) {
    const auto meets = [&](const std::string& condition) {
      return condition == "any" ||
             (condition == "breaking" && change.severity == Severity::breaking) ||
             change.rule == condition || has(change.other_rules, condition);
    };
    if (change.confirmed && !change.accepted && any_of(conditions, meets)) {
      failing.push_back(&change);
    }
  }
  return failing;
}

std::size_t count_failing_addresses(const ChangeSet& changes,
                                    const std::vector<std::string>& conditions) {
  const auto count = [&](RuleId rule, const auto& items) {
    return has(conditions, rule_of(rule).id)
               ? count_if(items, [](const auto& item) { return !item.accepted; })
               : 0;
  };
  return count(RuleId::address_lost, changes.site.addresses) +
         count(RuleId::link_broken, changes.site.broken_links);
}

void require_readable_api(const DocSet& set, const std::vector<std::string>& public_paths) {
  const std::string& label = set.summary().label;
  if (set.snapshot().capabilities.notation.empty()) {
    throw Error(
        label +
        ": has no pages, XML or tag file, so that no declaration can be read (--strict-api)");
  }
  constexpr std::size_t most_named = 3;
  const std::vector<UnreadDeclaration> unread = unread_declarations(set.snapshot(), public_paths);
  std::vector<std::string> named;
  for (const UnreadDeclaration& declaration :
       std::span(unread).first(std::min(unread.size(), most_named))) {
    named.push_back(to_string(declaration));
  }
  if (!unread.empty()) {
    throw Error(
        label + ": " + count_of(unread.size(), "public declaration") +
        " could not be read from the docs or a listing (--strict-api): " + join(named, "; ") +
        (unread.size() > most_named ? "; `doxdiff show --format json` lists all" : ""));
  }
}

} // namespace doxdiff

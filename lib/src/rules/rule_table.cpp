#include "rules/rule_table.hpp"

#include "support/containers.hpp"

namespace doxdiff {

#define RULE(name, ...) extern template struct CheckFor<rule_names::name>;
#include "rules/rules.def"

namespace {

constexpr bool abi = true;
constexpr bool no_abi = false;

constexpr Rule rules[]{
#define RULE(name, id, severity, breaks_abi, Operands, ...)                                        \
  {id, Severity::severity, breaks_abi, __VA_ARGS__},
#include "rules/rules.def"
};

[[gnu::used]] const bool* const checks[]{
#define RULE(name, ...) &CheckFor<rule_names::name>::exists,
#include "rules/rules.def"
};

} // namespace

std::span<const Rule> all_rules() {
  return rules;
}

const Rule& rule_of(RuleId rule) {
  return rules[static_cast<std::size_t>(rule)];
}

std::optional<RuleId> find_rule_id(std::string_view id) {
  static const auto by_id = [] {
    std::unordered_map<std::string_view, RuleId> ids;
    for (const Rule& rule : rules) {
      ids.emplace(rule.id, static_cast<RuleId>(ids.size()));
    }
    return ids;
  }();
  const RuleId* found = lookup(by_id, id);
  return found == nullptr ? std::nullopt : std::optional(*found);
}

const Rule* find_rule(std::string_view id) {
  const std::optional<RuleId> rule = find_rule_id(id);
  return rule ? &rule_of(*rule) : nullptr;
}

} // namespace doxdiff

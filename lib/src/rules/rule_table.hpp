#pragma once

#include <doxdiff/rules.hpp>

#include <optional>

namespace doxdiff {

enum class RuleId : std::uint16_t {
#define RULE(name, ...) name,
#include "rules/rules.def"
};

const Rule& rule_of(RuleId rule);
/// Empty when no rule has that id.
std::optional<RuleId> find_rule_id(std::string_view id);

/// A type for each rule, so that a linker's message can name it.
namespace rule_names {
#define RULE(name, ...) struct name;
#include "rules/rules.def"
} // namespace rule_names

/// Only making a finding of the rule defines `exists`, and the table refers to it. So a rule that
/// nothing checks does not link.
template <typename RuleName>
struct CheckFor {
  static const bool exists;
};

/// It is of an address or a link, and so of no change.
inline bool is_site_rule(RuleId rule) {
  return rule == RuleId::address_lost || rule == RuleId::link_broken;
}

/// Whether only the configuration's layers, bans and budgets fire it, so that it breaks no user's
/// code.
inline bool is_configured_rule(RuleId rule) {
  return rule == RuleId::forbidden_include || rule == RuleId::layer_violated ||
         rule == RuleId::budget_exceeded;
}

} // namespace doxdiff

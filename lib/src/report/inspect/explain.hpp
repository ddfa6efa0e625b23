#pragma once

#include <doxdiff/rules.hpp>

#include <string>

namespace doxdiff {

// The table of rules, for people and for programs.

/// One rule with its examples.
std::string rule_text(const Rule& rule);
/// A line for each.
std::string rules_text(std::span<const Rule> rules);
std::string rules_markdown(std::span<const Rule> rules);
std::string rules_json(std::span<const Rule> rules);

/// What `explain macros` says.
std::string explain_macros();

} // namespace doxdiff

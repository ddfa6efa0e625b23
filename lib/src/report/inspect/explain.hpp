#pragma once

#include <doxdiff/rules.hpp>

#include <doxdiff/change_set.hpp>
#include <doxdiff/render_options.hpp>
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
std::string explain_macros(Format format);

/// One change with its declarations, its rules and its witness, as text or Markdown.
std::string change_text(const ChangeSet& changes, const Change& change, Format format);

} // namespace doxdiff

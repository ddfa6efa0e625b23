#pragma once

#include <doxdiff/history.hpp>
#include <doxdiff/render_options.hpp>
#include <doxdiff/structure.hpp>

#include <string>
#include <string_view>

namespace doxdiff {

// Each throws Error for a format that it does not have.

std::string render(const ChangeSet& changes, Format format, const RenderOptions& options = {});

/// Only the changes to guides, examples, groups and descriptions.
ChangeSet documentation_changes(const ChangeSet& changes);

/// Those, edit by edit: text, Markdown or JSON.
std::string render_docs(const ChangeSet& changes, Format format, const RenderOptions& options = {});

/// Text, Markdown or JSON: every step, or with a name only its timeline.
std::string render_history(const History& history, const std::string& name, Format format,
                           const RenderOptions& options = {});

/// What was read from one set, and what could not be: text, JSON, or its include graph as dot.
std::string describe(const DocSet& set, Format format);

/// What `include_path` found: text or JSON.
std::string render_path(const std::vector<std::string>& path, Format format);

/// What `check` found: text, JSON or GitHub's annotations.
std::string render_check(const CheckResult& result, Format format,
                         const RenderOptions& options = {});

/// What `include_costs` found: text or JSON.
std::string render_costs(const CostResult& result, Format format);

/// Logs the warnings through spdlog, a line for each cause.
void log_warnings(const std::vector<Diagnostic>& diagnostics);

/// One rule or topic, or with an empty name all rules: text, JSON or Markdown.
std::string explain(std::string_view name, Format format);

/// One change with its evidence, its rules and its witness: text, JSON or Markdown. Throws Error
/// when no change has that id.
std::string explain_change(const ChangeSet& changes, std::string_view id, Format format);

} // namespace doxdiff

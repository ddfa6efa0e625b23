#pragma once

#include <doxdiff/change_set.hpp>

#include <string>
#include <string_view>

namespace doxdiff {

enum class Format : std::uint8_t { text, json, markdown, html, sarif, github, dot, svg };

struct RenderOptions {
  /// Lists every change, where a format for people would fold and cap.
  bool all = false;
  /// Lists the shifted graphs by cause, with the boxes that stand out; with `all`, every box.
  bool layout = false;
  bool color = false;
  /// Where each side's site is published, for links; empty for none.
  std::string old_url;
  std::string new_url;
  /// With `layout`: only this graph, as `[TYPE:]NAME`, and only this box. A name may be cut to an
  /// ending.
  std::string graph{};
  std::string box{};
};

// Each throws Error for a format that it does not have.

std::string render(const ChangeSet& changes, Format format, const RenderOptions& options = {});

/// What was read from one set, and what could not be: text, JSON, or its include graph as dot.
std::string describe(const DocSet& set, Format format);

/// What `include_path` found: text or JSON.
std::string render_path(const std::vector<std::string>& path, Format format);

/// Logs the warnings through spdlog, a line for each cause.
void log_warnings(const std::vector<Diagnostic>& diagnostics);

/// One rule or topic, or with an empty name all rules: text, JSON or Markdown.
std::string explain(std::string_view name, Format format);

/// One change with its evidence, its rules and its witness: text, JSON or Markdown. Throws Error
/// when no change has that id.
std::string explain_change(const ChangeSet& changes, std::string_view id, Format format);

} // namespace doxdiff

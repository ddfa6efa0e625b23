#include <doxdiff/render.hpp>

#include "model/change.hpp"
#include "report/formats/docs_writer.hpp"
#include "report/formats/github_writer.hpp"
#include "report/formats/history_writer.hpp"
#include "report/formats/json_writer.hpp"
#include "report/formats/markdown_writer.hpp"
#include "report/formats/sarif_writer.hpp"
#include "report/formats/structure_writer.hpp"
#include "report/formats/text_writer.hpp"
#include "report/html/html_writer.hpp"
#include "report/inspect/describe.hpp"
#include "report/inspect/explain.hpp"
#include "report/json/json_values.hpp"
#include "report/wording/diagnostics.hpp"
#include "support/encoding.hpp"

#include <doxdiff/error.hpp>
#include <spdlog/spdlog.h>

namespace doxdiff {

std::string render(const ChangeSet& changes, Format format, const RenderOptions& options) {
  switch (format) {
  case Format::text: return write_text(changes, options);
  case Format::json: return write_json(changes);
  case Format::markdown: return write_markdown(changes, options);
  case Format::sarif: return write_sarif(changes, options);
  case Format::github: return write_github(changes, options);
  case Format::html: return write_html(changes, options);
  default: throw Error("--format: a comparison cannot be written in that format");
  }
}

ChangeSet documentation_changes(const ChangeSet& changes) {
  return {.old_set = changes.old_set,
          .new_set = changes.new_set,
          .has_public_paths = changes.has_public_paths,
          .compared_api = changes.compared_api,
          .compared = changes.compared,
          .changes = filtered(changes.changes,
                              [](const Change& change) {
                                return is_of_documentation(change) || neglects_docs(change);
                              }),
          .replacements = changes.replacements,
          .version = changes.version,
          .diagnostics = changes.diagnostics,
          .site = changes.site};
}

std::string render_docs(const ChangeSet& changes, Format format, const RenderOptions& options) {
  const ChangeSet own = documentation_changes(changes);
  switch (format) {
  case Format::text: return write_docs(own, options, Markup::plain);
  case Format::markdown: return write_docs(own, options, Markup::markdown);
  case Format::json: return write_json(own);
  default: throw Error("--format: documentation can be written as text, markdown or json");
  }
}

std::string render_path(const std::vector<std::string>& path, Format format) {
  if (format == Format::json) {
    return json_document({{"schema", json_schema_version}, {"path", path}});
  }
  return path.empty() ? "No include path is proven.\n" : join(path, "\n  -> ") + "\n";
}

std::string render_check(const CheckResult& result, Format format, const RenderOptions& options) {
  switch (format) {
  case Format::text: return check_text(result, options);
  case Format::json: return check_json(result);
  case Format::github: return check_annotations(result);
  default: throw Error("--format: a check can be written as text, json or github");
  }
}

std::string render_costs(const CostResult& result, Format format) {
  switch (format) {
  case Format::text: return costs_text(result);
  case Format::json: return costs_json(result);
  default: throw Error("--format: costs can be written as text or json");
  }
}

std::string describe(const DocSet& set, Format format) {
  switch (format) {
  case Format::text: return describe_text(set.snapshot());
  case Format::json: return describe_json(set.snapshot());
  case Format::dot: return describe_dot(set.snapshot());
  default: throw Error("--format: a set can be shown as text, json or dot");
  }
}

std::string explain(std::string_view name, Format format) {
  if (name == "macros") {
    return explain_macros(format);
  }
  const Rule* one = find_rule(name);
  if (one == nullptr && !name.empty()) {
    throw Error(clean_text(name) + ": no such rule; `doxdiff explain` lists them, and `doxdiff "
                                   "explain ID OLD NEW` explains a change");
  }
  const std::span<const Rule> rules = one == nullptr ? all_rules() : std::span(one, 1);
  switch (format) {
  case Format::text: return one == nullptr ? rules_text(rules) : rule_text(*one);
  case Format::json: return rules_json(rules);
  case Format::markdown: return rules_markdown(rules);
  default: throw Error("--format: rules can be explained as text, json or markdown");
  }
}

std::string explain_change(const ChangeSet& changes, std::string_view id, Format format) {
  const auto change =
      std::ranges::find_if(changes.changes, [&](const Change& one) { return one.id == id; });
  if (change == changes.changes.end()) {
    throw Error(clean_text(id) +
                ": no change between these sets has that id; --format json lists them");
  }
  return format == Format::json
             ? json_document({{"schema", json_schema_version}, {"change", to_json(*change)}})
             : change_text(changes, *change, format);
}

std::string render_history(const History& history, const std::string& name, Format format,
                           const RenderOptions& options) {
  if (format == Format::json) {
    return history_json(history, name);
  }
  if (format != Format::text && format != Format::markdown) {
    throw Error("--format: a history can be written as text, markdown or json");
  }
  if (!name.empty()) {
    return timeline_text(history, timeline_of(history, name),
                         format == Format::text ? Markup::plain : Markup::markdown, options);
  }
  auto steps = transformed(history.steps,
                           [&](const ChangeSet& step) { return render(step, format, options); });
  return join(steps, "\n");
}

void log_warnings(const std::vector<Diagnostic>& diagnostics) {
  for (const Diagnostic& diagnostic : group_diagnostics(diagnostics)) {
    if (diagnostic.level == Diagnostic::Level::warning) {
      spdlog::warn("{}", diagnostic_text(diagnostic));
    }
  }
}

} // namespace doxdiff

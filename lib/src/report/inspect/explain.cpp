#include "report/inspect/explain.hpp"

#include "report/json/json_values.hpp"
#include "support/text.hpp"

#include "model/grounds.hpp"
#include "model/signature.hpp"
#include "publish/markdown.hpp"
#include "report/wording/edit_wording.hpp"
#include "report/wording/phraser.hpp"
#include <fmt/core.h>
#include <fmt/format.h>

namespace doxdiff {
namespace {

constexpr std::string_view macros_topic = R"(macros

Doxygen takes a macro call before a declaration for the declaration's name:

    LIB_DEPRECATED("Use g", "3.0") int f(int a, int b);

becomes a function LIB_DEPRECATED, and its later parameters become fields.
Where both sides have source listings, doxdiff reads the header from those, and
nothing needs doing. Without them it recovers the real name and drops those
fields, but the later parameters and some whole declarations nearby are lost.
To cure it, turn VERBATIM_HEADERS or XML_PROGRAMLISTING back on, or add:

    MACRO_EXPANSION    = YES
    EXPAND_ONLY_PREDEF = YES
    PREDEFINED        += "LIB_DEPRECATED(...)="

A macro that holds the return type, as in LIB_API(int) f(), must keep it:

    PREDEFINED        += "LIB_API(x)=x"
)";

std::string severity_text(const Rule& rule) {
  return std::string(to_string(rule.severity)) +
         (rule.severity == Severity::notable && rule.breaks_abi ? ", breaking with --abi" : "");
}

std::string indented(std::string_view code) {
  return "    " + (code.empty() ? "(nothing)" : join(split(code, '\n'), "\n    ")) + "\n";
}

std::string code_cell(std::string_view code) {
  return code.empty() ? "nothing" : "`" + join(split(code, '\n'), "`<br>`") + "`";
}

} // namespace

std::string rule_text(const Rule& rule) {
  return fmt::format("{} ({})\n\n{}\n\nBefore:\n{}After:\n{}It does not fire for:\n{}", rule.id,
                     severity_text(rule), rule.why, indented(rule.before), indented(rule.after),
                     indented(rule.near_miss));
}

std::string rules_markdown(std::span<const Rule> rules) {
  std::string text =
      "# Rules\n\nThis page is the output of `doxdiff explain --format markdown`. In an example, "
      "`// NAME` starts a file.\n"
      "[Declarations](api.md) says what the severities mean.\n\n"
      "| Rule | Severity | Why it matters | Before | After |\n|---|---|---|---|---|\n";
  for (const Rule& rule : rules) {
    text += fmt::format("| `{}` | {} | {} | {} | {} |\n", rule.id, severity_text(rule), rule.why,
                        code_cell(rule.before), code_cell(rule.after));
  }
  return text;
}

std::string rules_json(std::span<const Rule> rules) {
  Json json{{"schema", json_schema_version}};
  for (const Rule& rule : rules) {
    json["rules"].push_back({{"id", rule.id},
                             {"severity", to_string(rule.severity)},
                             {"breaks_abi", rule.breaks_abi},
                             {"why", rule.why},
                             {"before", rule.before},
                             {"after", rule.after},
                             {"near_miss", rule.near_miss}});
  }
  return json_document(json);
}

std::string explain_macros(Format format) {
  if (format == Format::json) {
    return json_document(
        {{"schema", json_schema_version}, {"topic", "macros"}, {"text", macros_topic}});
  }
  return (format == Format::markdown ? "# " : "") + std::string(macros_topic);
}

std::string rules_text(std::span<const Rule> rules) {
  std::string text;
  for (const Rule& rule : rules) {
    text += fmt::format("{:<34} {:<9} {}\n", rule.id, to_string(rule.severity), rule.why);
  }
  return text;
}

std::string change_text(const ChangeSet& changes, const Change& change, Format format) {
  const RenderOptions options;
  const Phraser phraser(changes, options,
                        format == Format::text ? Markup::plain : Markup::markdown);
  std::string text = phraser.sentence(change) +
                     "\n\n- severity: " + std::string(to_string(change.severity)) + "\n";
  const auto add = [&](const std::string& label, const std::string& value) {
    text += value.empty() ? "" : "- " + label + ": " + value + "\n";
  };
  if (change.compatibility) {
    add("compatibility",
        std::string(to_string(*change.compatibility)) +
            (change.basis == Basis::compiler ? ", by a compiler" : ", by the rules"));
  }
  add("not checked", change.grounds ? phraser.text(change.grounds->verdict.compiler_error) : "");
  add(change.is_public ? "public, though" : "not public", change.audience);
  add("declared in", phraser.place({{&change}}));
  for (const std::string_view signature : split(change.old_signature, '\n')) {
    add("old", phraser.code(signature));
  }
  for (const std::string_view signature : split(change.new_signature, '\n')) {
    add("new", phraser.code(signature));
  }
  std::vector<std::string> rules{change.rule};
  append(rules, std::vector(change.other_rules));
  for (const std::string& rule : rules) {
    add(rule, find_rule(rule) == nullptr ? "" : std::string(find_rule(rule)->why));
  }
  for (const std::string& edit :
       edit_lines(change, format == Format::text ? Markup::plain : Markup::markdown, SIZE_MAX)) {
    add("edit", edit);
  }
  if (!change.witness.empty()) {
    text += change.verified
                ? "\nA compiler took this with the old headers, and refused it with the new:\n\n"
                : "\nThis use shows the break; --verify puts it to a compiler:\n\n";
    text += indented_code(change.witness);
  }
  return text;
}

} // namespace doxdiff

#include "report/formats/structure_writer.hpp"

#include "report/formats/github_writer.hpp"
#include "report/json/json_values.hpp"
#include "report/wording/diagnostics.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

std::string as_written(const std::string& name, bool external) {
  return external ? "<" + name + ">" : name;
}

std::string place_in(const std::string& file, int line) {
  return line > 0 ? fmt::format("{}:{}", file, line) : file;
}

std::string chain_text(const Violation& violation) {
  std::vector<std::string> names = violation.path;
  names.back() = as_written(names.back(), violation.external);
  return join(names, " -> ") +
         (violation.condition.empty() ? "" : ", under #if " + violation.condition);
}

std::string check_summary(const CheckResult& result) {
  if (result.rules == 0) {
    return result.set.label +
           ": nothing was checked, as the configuration has no layers, [[forbid]] or [[budget]]";
  }
  const std::size_t open =
      count_if(result.violations, [](const Violation& one) { return !one.accepted; });
  const std::size_t accepted = result.violations.size() - open;
  return fmt::format("{}: {}{}    [{}, {}]", result.set.label,
                     open == 0 ? "No violation" : count_of(open, "violation"),
                     accepted == 0 ? "" : fmt::format(", and {} accepted", accepted),
                     count_of(result.files, "file"), count_of(result.rules, "rule"));
}

/// The open ones; an inherited one only where no other explains it.
std::vector<const Violation*> listed_violations(const CheckResult& result) {
  StringSet offenders;
  for (const Violation& violation : result.violations) {
    if (!violation.is_inherited && !violation.accepted) {
      offenders.insert(violation.rule + violation.file);
    }
  }
  return filtered(pointers_to(result.violations), [&](const Violation* one) {
    const auto is_offender = [&](const std::string& file) {
      return offenders.contains(one->rule + file);
    };
    return !one->accepted && !(one->is_inherited && any_of(one->path, is_offender));
  });
}

} // namespace

std::string check_text(const CheckResult& result, const RenderOptions& options) {
  const auto shown = options.all ? pointers_to(result.violations) : listed_violations(result);
  std::string text = check_summary(result) + (shown.empty() ? "\n" : "\n\n");
  for (const Violation* one : shown) {
    text += fmt::format("{}: {}: {}{} [{}]\n    {}\n", place_in(one->file, one->line), one->rule,
                        one->detail, one->accepted ? "; accepted: " + *one->accepted : "", one->id,
                        chain_text(*one));
  }
  const std::size_t open =
      count_if(result.violations, [](const Violation& one) { return !one.accepted; });
  if (open > shown.size()) {
    text += "\nNot shown: " + count_of(open - shown.size(), "violation") +
            " by way of those files (--all).\n";
  }
  for (const Diagnostic& diagnostic : group_diagnostics(result.diagnostics)) {
    text += diagnostic_line(diagnostic) + "\n";
  }
  return text;
}

std::string check_json(const CheckResult& result) {
  Json json{{"schema", json_schema_version}, {"set", to_json(result.set)},
            {"files", result.files},         {"rules", result.rules},
            {"violations", Json::array()},   {"diagnostics", to_json_array(result.diagnostics)}};
  for (const Violation& one : result.violations) {
    json["violations"].push_back({{"id", one.id},
                                  {"rule", one.rule},
                                  {"path", one.path},
                                  {"external", one.external},
                                  {"file", one.file},
                                  {"line", one.line > 0 ? Json(one.line) : Json()},
                                  {"detail", one.detail},
                                  {"condition", one.condition},
                                  {"inherited", one.is_inherited},
                                  {"accepted", one.accepted ? Json(*one.accepted) : Json()}});
  }
  return json_document(json);
}

std::string check_annotations(const CheckResult& result) {
  std::string text = workflow_command({"notice", "doxdiff", check_summary(result)});
  for (const Diagnostic& diagnostic : group_diagnostics(result.diagnostics)) {
    text += workflow_command(diagnostic);
  }
  for (const Violation* one : listed_violations(result)) {
    text += workflow_command({"error", one->rule,
                              fmt::format("{}: {} [{}]", chain_text(*one), one->detail, one->id),
                              one->file, one->line});
  }
  return text;
}

std::string costs_text(const CostResult& result) {
  const bool has_lines =
      any_of(result.headers, [](const HeaderCost& cost) { return cost.lines.has_value(); });
  std::string text = fmt::format(
      "{}: {}\n\n{:>9}  {:>7}  file, then what cutting one include would save\n", result.set.label,
      has_lines ? "the lines that a compiler reads, as an estimate"
                : "the project headers reached; lines need the headers' text",
      has_lines ? "lines" : "", "headers");
  for (const HeaderCost& cost : result.headers) {
    const std::string lines =
        cost.lines ? (cost.lines_are_at_least ? ">" : "") + figure(*cost.lines) : "";
    text += fmt::format("{:>9}  {:>7}  {}\n", lines, figure(cost.headers), cost.header);
    for (const IncludeCut& cut : cost.cuts) {
      text += fmt::format("{:>9}  {:>7}    {} -> {}\n", cut.lines ? "-" + figure(*cut.lines) : "",
                          cut.headers == 0 ? "" : "-" + figure(cut.headers),
                          place_in(cut.from, cut.line), as_written(cut.to, cut.external));
    }
  }
  if (any_of(result.headers, std::mem_fn(&HeaderCost::lines_are_at_least))) {
    text += "\n> It brings in headers of other libraries too, which are not counted.\n";
  }
  if (result.count > result.headers.size()) {
    text += "\nNot shown: " + count_of(result.count - result.headers.size(), "lighter file") +
            " (--all).\n";
  }
  return text;
}

std::string costs_json(const CostResult& result) {
  Json json{
      {"schema", json_schema_version}, {"set", to_json(result.set)}, {"costs", Json::array()}};
  for (const HeaderCost& cost : result.headers) {
    const auto cuts = transformed(cost.cuts, [](const IncludeCut& cut) {
      return Json{{"from", cut.from},         {"to", cut.to},
                  {"external", cut.external}, {"line", cut.line > 0 ? Json(cut.line) : Json()},
                  {"headers", cut.headers},   {"lines", number_or_null(cut.lines)}};
    });
    json["costs"].push_back({{"header", cost.header},
                             {"headers", cost.headers},
                             {"lines", number_or_null(cost.lines)},
                             {"lines_at_least", cost.lines_are_at_least},
                             {"cuts", cuts}});
  }
  return json_document(json);
}

} // namespace doxdiff

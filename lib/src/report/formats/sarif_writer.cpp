#include "report/formats/sarif_writer.hpp"

#include "model/change.hpp"
#include "report/inspect/explain.hpp"
#include "report/json/json_values.hpp"
#include "report/wording/diagnostics.hpp"
#include "report/wording/phraser.hpp"
#include "report/wording/site_wording.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <set>

namespace doxdiff {
namespace {

std::string_view level_of(Severity severity) {
  return severity == Severity::breaking  ? "error"
         : severity == Severity::notable ? "warning"
                                         : "note";
}

/// In a SARIF message, brackets make links and braces make placeholders.
Json message_of(std::string_view words) {
  std::string text;
  for (const char c : words) {
    text += c == '[' || c == ']' ? "\\" : c == '{' ? "{" : c == '}' ? "}" : "";
    text += c;
  }
  return {{"text", text}};
}

/// Code scanning refuses a result with no file, so that the page stands in for an unknown one.
Json location_of(const Change& change, const ChangeSet& changes) {
  const std::string& page = change.new_url.empty() ? change.old_url : change.new_url;
  const std::string path = !change.file.empty() ? change.file
                           : !page.empty()      ? page.substr(0, page.find('#'))
                                                : changes.new_set.label;
  Json location;
  location["physicalLocation"]["artifactLocation"]["uri"] = percent_encoded(path);
  // It wants a line too.
  location["physicalLocation"]["region"]["startLine"] =
      change.file.empty() ? 1 : std::max(new_line_of(change), 1);
  if (!change.name.empty() && change.name != change.file) {
    location["logicalLocations"][0]["fullyQualifiedName"] = change.name;
  }
  return location;
}

Json result_of(const Change& change, const ChangeSet& changes, const Phraser& phraser) {
  // "open" is SARIF's word for what the tool lacked the information to decide.
  Json result{{"ruleId", change.rule},
              {"kind", change.confirmed ? "fail" : "open"},
              {"level", !change.confirmed ? "none"
                        : change.accepted ? "note"
                                          : level_of(change.severity)},
              {"message", message_of(phraser.sentence(change))}};
  result["locations"].push_back(location_of(change, changes));
  result["partialFingerprints"]["doxdiffId/v1"] = change.id;
  if (change.accepted) {
    result["suppressions"].push_back(
        {{"kind", "external"}, {"status", "accepted"}, {"justification", *change.accepted}});
  }
  return result;
}

} // namespace

std::string write_sarif(const ChangeSet& changes, const RenderOptions& options) {
  const Phraser phraser(changes, options, Markup::plain);
  std::vector<const Change*> shown;
  for (const auto& section :
       with_breaks_first(group_changes(changes, options.all ? Detail::everything : Detail::plain))
           .sections) {
    for (const Row& row : section.second) {
      shown.push_back(&row.first());
    }
  }
  for (const Change& change : changes.changes) {
    // GitHub ignores suppressions, and would open an alert.
    if (change.accepted && options.all) {
      shown.push_back(&change);
    }
  }
  std::ranges::stable_sort(shown, [](const Change* a, const Change* b) {
    return std::pair(a->confirmed && !a->accepted, a->severity) >
           std::pair(b->confirmed && !b->accepted, b->severity);
  });
  // Code scanning refuses a file with more.
  constexpr std::size_t most_results = 25'000;
  const std::size_t cut = shown.size() - std::min(shown.size(), most_results);
  shown.resize(shown.size() - cut);

  Json results = Json::array();
  std::set<std::string_view> fired;
  for (const Change* change : shown) {
    results.push_back(result_of(*change, changes, phraser));
    fired.insert(change->rule);
  }
  Json rules = Json::array();
  for (const Rule& rule : all_rules()) {
    if (fired.contains(rule.id)) {
      rules.push_back({{"id", rule.id},
                       {"shortDescription", message_of(rule.why)},
                       {"fullDescription", message_of(rule.why)},
                       {"help", message_of(rule_text(rule))},
                       {"defaultConfiguration", {{"level", level_of(rule.severity)}}}});
    }
  }
  Json notifications = Json::array();
  for (const Diagnostic& diagnostic : group_diagnostics(changes.diagnostics)) {
    notifications.push_back({{"level", to_string(diagnostic.level)},
                             {"message", message_of(diagnostic_line(diagnostic))}});
  }
  if (const std::string site = site_summary(changes.site); !site.empty()) {
    notifications.push_back(
        {{"level", "note"}, {"message", message_of(site + "; doxdiff docs lists them.")}});
  }
  if (cut > 0) {
    notifications.push_back(
        {{"level", "warning"},
         {"message", message_of("Left out: the " + count_of(cut, "least serious result") +
                                ". --format json has all.")}});
  }
  Json run;
  run["tool"]["driver"] = {{"name", "doxdiff"}, {"version", DOXDIFF_VERSION}, {"rules", rules}};
  run["invocations"].push_back(
      {{"executionSuccessful", true}, {"toolExecutionNotifications", notifications}});
  run["results"] = std::move(results);
  Json log{{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"}, {"version", "2.1.0"}};
  log["runs"].push_back(std::move(run));
  return log.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

} // namespace doxdiff

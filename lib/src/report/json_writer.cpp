#include "report/grouping.hpp"
#include "report/json_values.hpp"
#include "report/writers.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

namespace doxdiff {
namespace {

Json text_or_null(const std::string& text) {
  return text.empty() ? Json() : Json(text);
}

/// The layout can hold a million numbers, which is too many to build a tree of.
void append_layout(std::string& text, const Layouts& layout) {
  std::vector<std::string> quoted;
  quoted.reserve(layout.names.size());
  for (const std::string& name : layout.names) {
    quoted.push_back(compact(name));
  }
  const auto out = std::back_inserter(text);
  text += "  \"layout\": [";
  for (const LayoutChange& graph : layout.graphs) {
    fmt::format_to(
        out,
        R"({}{}{{"graph":{},"type":"{}","structure_changed":{},"slide":[{},{}],"unnamed":{{"old":{},"new":{}}},"shifts":[)",
        &graph == layout.graphs.data() ? "" : ",", "\n    ", compact(graph.graph),
        to_string(graph.type),
        compact(graph.structure_changed ? Json(*graph.structure_changed) : Json()), graph.slide_x,
        graph.slide_y, graph.old_unnamed, graph.new_unnamed);
    for (const Shift& shift : graph.shifts) {
      const Rect& a = shift.old_box;
      const Rect& b = shift.new_box;
      fmt::format_to(
          out, R"({}{{"name":{},"old":[{},{},{},{}],"new":[{},{},{},{}],"kinds":["{}"]}})",
          &shift == graph.shifts.data() ? "" : ",", quoted[shift.name], a.left, a.top, a.right,
          a.bottom, b.left, b.top, b.right, b.bottom, join(kinds_of(shift), "\",\""));
    }
    text += "]}";
  }
  text += layout.graphs.empty() ? "]" : "\n  ]";
}

} // namespace

std::string compact(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string json_document(const Json& object) {
  std::string text = "{";
  for (const auto& [key, value] : object.items()) {
    text += std::string(text.size() == 1 ? "" : ",") + "\n  " + compact(key) + ": ";
    if (!value.is_array() || value.empty()) {
      text += compact(value);
      continue;
    }
    for (const Json& item : value) {
      text += (&item == &value.front() ? "[\n    " : ",\n    ") + compact(item);
    }
    text += "\n  ]";
  }
  return text + "\n}\n";
}

Json to_json(const SetSummary& summary) {
  return {{"label", summary.label},
          {"doxygen", text_or_null(summary.doxygen)},
          {"complete", summary.complete},
          {"project", text_or_null(summary.project)},
          {"version", text_or_null(summary.version)}};
}

Json to_json(const Diagnostic& diagnostic) {
  return {{"level", diagnostic.level == Diagnostic::Level::warning ? "warning" : "note"},
          {"code", diagnostic.code},
          {"file", diagnostic.file},
          {"message", diagnostic.message}};
}

Json to_json(const Change& change) {
  Json json{{"id", change.id}, {"change", to_string(change.change)}, {"kind", change.kind}};
  const auto set = [&](const char* key, const auto& value) {
    if (!value.empty()) {
      json[key] = value;
    }
  };
  set("name", change.name);
  set("old_name", change.old_name);
  if (change.relation) {
    json.update(
        {{"relation", to_string(*change.relation)}, {"from", change.from}, {"to", change.to}});
  }
  if (change.external) {
    json["external"] = true;
  }
  json["confirmed"] = change.confirmed;
  set("reason", change.reason);
  json.update({{"public", change.is_public},
               {"rule", change.rule},
               {"severity", to_string(change.severity)}});
  set("other_rules", change.other_rules);
  set("detail", change.detail);
  set("old_signature", change.old_signature);
  set("new_signature", change.new_signature);
  set("brief", change.brief);
  set("file", change.file);
  if (change.line > 0) {
    json["line"] = change.line;
  }
  set("old_url", change.old_url);
  set("new_url", change.new_url);
  set("folded", change.folded);
  for (const WordRun& run : change.words) {
    static constexpr std::array types{"kept", "removed", "added"};
    json["words"].push_back(
        {{"type", types.at(static_cast<std::size_t>(run.type))}, {"text", run.text}});
  }
  if (change.impact) {
    json["impact"] = {{"affected", change.impact->affected}, {"path", change.impact->path}};
  }
  if (change.deprecation) {
    json["deprecation"] = *change.deprecation;
  }
  set("announced_removal", change.announced_removal);
  set("cause", change.cause);
  if (change.accepted) {
    json["accepted"] = *change.accepted;
  }
  return json;
}

std::string write_json(const ChangeSet& changes) {
  const VersionAdvice& advice = changes.version;
  Json json{{"schema", json_schema_version},
            {"old", to_json(changes.old_set)},
            {"new", to_json(changes.new_set)}};
  json["version"] = {{"needed", to_string(advice.needed)},
                     {"actual", advice.actual ? Json(to_string(*advice.actual)) : Json()},
                     {"old", text_or_null(advice.old_version)},
                     {"new", text_or_null(advice.new_version)}};
  json["changes"] = to_json_array(changes.changes);
  json["cycles"] = Json::array();
  for (const CycleChange& cycle : changes.cycles) {
    json["cycles"].push_back({{"change", to_string(cycle.change)}, {"files", cycle.files}});
  }
  json["reach"] = Json::array();
  for (const ReachChange& reach : changes.reach) {
    json["reach"].push_back({{"header", reach.header},
                             {"public", reach.is_public},
                             {"old", reach.old_reach},
                             {"new", reach.new_reach},
                             {"old_private", reach.old_private},
                             {"new_private", reach.new_private}});
  }
  json["diagnostics"] = to_json_array(changes.diagnostics);
  std::string text = json_document(json);
  text.replace(text.size() - std::string_view("\n}\n").size(), std::string::npos, ",\n");
  append_layout(text, changes.layout);
  return text += "\n}\n";
}

} // namespace doxdiff

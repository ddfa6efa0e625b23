#include "report/formats/json_writer.hpp"

#include "report/json/json_values.hpp"
#include "report/layout/redrawing.hpp"
#include "report/wording/summaries.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

namespace doxdiff {
namespace {

Json redrawing_json(const LayoutChange& graph, const Layouts& layout) {
  Json json{{"causes", graph.causes},
            {"other_causes", Json::array()},
            {"mirrored", graph.mirrored},
            {"rows_gained", graph.rows_gained},
            {"blocks_moved", graph.blocks_moved},
            {"came", Json::array()},
            {"went", Json::array()}};
  for (const LayoutCause cause : graph.other_causes) {
    json["other_causes"].push_back(key_of(cause));
  }
  for (const Shift& box : graph.others) {
    if (const bool came = box.old_box == Rect(); came || box.new_box == Rect()) {
      const Rect& place = came ? box.new_box : box.old_box;
      json[came ? "came" : "went"].push_back(
          {{"name", layout.names[box.name]},
           {"box", {place.left, place.top, place.right, place.bottom}}});
    }
  }
  return json;
}

std::string_view extent_key(SiteChanges::Extent extent) {
  constexpr std::array<std::string_view, 4> keys{"none", "anchors", "partial", "whole"};
  return keys.at(static_cast<std::size_t>(extent));
}

/// An object without its braces.
std::string members_of(const Json& object) {
  const std::string text = compact(object);
  return text.substr(1, text.size() - 2);
}

/// The layout can hold a million numbers, which is too many to build a tree of.
void append_layout(std::string& text, const Layouts& layout) {
  auto quoted = transformed(layout.names, [&](const std::string& name) { return compact(name); });
  const auto out = std::back_inserter(text);
  text += "  \"layout\": [";
  for (const LayoutChange& graph : layout.graphs) {
    fmt::format_to(
        out,
        R"({}{}{{"graph":{},"type":"{}","structure_changed":{},"slide":[{},{}],"unnamed":{{"old":{},"new":{}}},{},"shifts":[)",
        &graph == layout.graphs.data() ? "" : ",", "\n    ", compact(graph.graph),
        to_string(graph.type),
        compact(graph.structure_changed ? Json(*graph.structure_changed) : Json()), graph.slide_x,
        graph.slide_y, graph.old_unnamed, graph.new_unnamed,
        members_of(redrawing_json(graph, layout)));
    for (const Shift& shift : graph.shifts) {
      const Rect& a = shift.old_box;
      const Rect& b = shift.new_box;
      fmt::format_to(
          out, R"({}{{"name":{},"old":[{},{},{},{}],"new":[{},{},{},{}],"kinds":["{}"]{}}})",
          &shift == graph.shifts.data() ? "" : ",", quoted[shift.name], a.left, a.top, a.right,
          a.bottom, b.left, b.top, b.right, b.bottom, join(kinds_of(shift), "\",\""),
          shift.stands_out ? R"(,"stands_out":true)" : "");
    }
    text += "]}";
  }
  text += layout.graphs.empty() ? "]" : "\n  ]";
}

} // namespace

std::string write_json(const ChangeSet& changes) {
  Json json{{"schema", json_schema_version},
            {"old", to_json(changes.old_set)},
            {"new", to_json(changes.new_set)}};
  const Compared& compared = changes.compared;
  json["compared"] = {{"declarations", changes.compared_api},
                      {"headers", compared.headers},
                      {"sources", compared.sources},
                      {"classes", compared.classes},
                      {"guides", compared.guides},
                      {"outlined", compared.outlined},
                      {"addresses", extent_key(changes.site.extent)},
                      {"passed_over", compared.passed_over}};
  json["version"] = to_json(changes.version);
  json["changes"] = to_json_array(changes.changes);
  json["cycles"] = to_json_array(changes.cycles);
  json["reach"] = to_json_array(changes.reach);
  json["folders"] = to_json_array(changes.folders);
  json["replacements"] = to_json_array(changes.replacements);
  json["addresses"] = to_json_array(changes.site.addresses);
  json["broken_links"] = to_json_array(changes.site.broken_links);
  json["coverage"] = changes.site.coverage ? to_json(*changes.site.coverage) : Json();
  if (changes.violations) {
    json["violations"] = {{"old", changes.violations->in_old},
                          {"known", changes.violations->still_known},
                          {"added", changes.violations->added}};
  }
  json["diagnostics"] = to_json_array(changes.diagnostics);
  std::string text = json_document(json);
  text.replace(text.size() - std::string_view("\n}\n").size(), std::string::npos, ",\n");
  append_layout(text, changes.layout);
  return text += "\n}\n";
}

} // namespace doxdiff

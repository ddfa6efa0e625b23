#include "report/json/json_values.hpp"

#include "report/wording/diagnostics.hpp"

namespace doxdiff {
namespace {

Json text_or_null(const std::string& text) {
  return text.empty() ? Json() : Json(text);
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
  return {{"level", to_string(diagnostic.level)},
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
  set("condition", change.condition);
  set("path", change.path);
  json["confirmed"] = change.confirmed;
  set("reason", change.reason);
  json.update({{"public", change.is_public},
               {"rule", change.rule},
               {"severity", to_string(change.severity)}});
  if (change.compatibility) {
    json.update(
        {{"compatibility", to_string(*change.compatibility)}, {"basis", to_string(change.basis)}});
  }
  set("audience", change.audience);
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
  for (const DocEdit& edit : change.edits) {
    json["edits"].push_back(to_json(edit));
  }
  if (change.impact) {
    json["impact"] = {{"affected", change.impact->affected}, {"path", change.impact->path}};
    if (change.relation == Relation::includes) {
      json["impact"].update({{"public_headers", change.impact->public_headers},
                             {"headers", change.impact->headers},
                             {"lines", number_or_null(change.impact->lines)}});
    }
  }
  if (change.deprecation) {
    json["deprecation"] = *change.deprecation;
  }
  set("announced_removal", change.announced_removal);
  set("cause", change.cause);
  set("feature", change.feature);
  set("replaced_by", change.replaced_by);
  set("witness", change.witness);
  if (change.verified) {
    json["verified"] = true;
  }
  if (change.accepted) {
    json["accepted"] = *change.accepted;
  }
  if (change.overruled) {
    json["overruled"] = *change.overruled;
  }
  return json;
}

Json to_json(const CycleChange& cycle) {
  return {{"change", to_string(cycle.change)}, {"files", cycle.files}};
}

Json to_json(const DocEdit& edit) {
  Json json{{"change", to_string(edit.change)},
            {"block", to_string(edit.block)},
            {"section", edit.section}};
  if (!edit.old_text.empty()) {
    json["old"] = edit.old_text;
  }
  if (!edit.new_text.empty()) {
    json["new"] = edit.new_text;
  }
  if (edit.is_replacement) {
    json["replacement"] = true;
  }
  return json;
}

Json to_json(const Replacement& replacement) {
  return {{"old", replacement.old_text},
          {"new", replacement.new_text},
          {"count", replacement.count},
          {"places", replacement.places}};
}

Json to_json(const LostAddress& lost) {
  Json json{{"id", lost.id},
            {"old", lost.old_address},
            {"new", lost.new_address.empty() ? Json() : Json(lost.new_address)},
            {"state", lost.misleads ? "misleads" : "dead"},
            {"of", lost.subject.empty() ? Json() : Json(lost.subject)},
            {"cause", to_string(lost.cause)}};
  if (!lost.opens.empty()) {
    json["opens"] = lost.opens;
  }
  if (lost.accepted) {
    json["accepted"] = *lost.accepted;
  }
  return json;
}

Json to_json(const BrokenLink& link) {
  Json json{{"id", link.id},
            {"page", link.page},
            {"target", link.target},
            {"kind", to_string(link.kind)}};
  if (link.accepted) {
    json["accepted"] = *link.accepted;
  }
  return json;
}

Json to_json(const CoverageChange& coverage) {
  const auto counts = [](const DocCoverage& side) {
    return Json{{"public", side.declarations}, {"documented", side.documented}};
  };
  return {{"old", counts(coverage.old_side)},
          {"new", counts(coverage.new_side)},
          {"counts_all", coverage.counts_all}};
}

Json to_json(const ReachChange& reach) {
  Json json{{"header", reach.header},
            {"public", reach.is_public},
            {"old", reach.old_reach},
            {"new", reach.new_reach},
            {"old_private", reach.old_private},
            {"new_private", reach.new_private},
            {"old_lines", number_or_null(reach.old_lines)},
            {"new_lines", number_or_null(reach.new_lines)},
            {"causes", reach.causes}};
  if (reach.lines_are_at_least) {
    json["lines_at_least"] = true;
  }
  return json;
}

Json to_json(const FolderChange& folder) {
  return {{"change", to_string(folder.change)},
          {"from", folder.from},
          {"to", folder.to},
          {"causes", folder.causes},
          {"cycle", folder.cycle}};
}

Json number_or_null(std::optional<std::size_t> number) {
  return number ? Json(*number) : Json();
}

Json to_json(const VersionAdvice& advice) {
  return {{"needed", to_string(advice.needed)},
          {"actual", advice.actual ? Json(to_string(*advice.actual)) : Json()},
          {"old", text_or_null(advice.old_version)},
          {"new", text_or_null(advice.new_version)}};
}

} // namespace doxdiff

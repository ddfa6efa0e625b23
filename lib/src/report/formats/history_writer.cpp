#include "report/formats/history_writer.hpp"

#include "model/change.hpp"
#include "report/json/json_values.hpp"
#include "report/wording/diagnostics.hpp"
#include "report/wording/edit_wording.hpp"
#include "report/wording/phraser.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include <algorithm>

namespace doxdiff {
namespace {

Json step_json(const History& history, std::size_t step) {
  return {{"old", history.versions[step]}, {"new", history.versions[step + 1]}};
}

} // namespace

std::string history_json(const History& history, const std::string& name) {
  Json json{{"schema", json_schema_version}};
  for (std::size_t i = 0; i < history.sets.size(); ++i) {
    Json version{{"name", history.versions[i]}};
    version.update(to_json(history.sets[i].summary()));
    json["versions"].push_back(std::move(version));
  }
  if (name.empty()) {
    for (std::size_t i = 0; i < history.steps.size(); ++i) {
      Json step = step_json(history, i);
      step["bump"] = to_string(history.steps[i].version.needed);
      step["changes"] = to_json_array(history.steps[i].changes);
      json["steps"].push_back(std::move(step));
    }
  } else {
    const Timeline timeline = timeline_of(history, name);
    json["name"] = timeline.name;
    json["shown_in"] = timeline.shown_in;
    json["events"] = Json::array();
    for (const Timeline::Event& event : timeline.events) {
      Json item = step_json(history, event.step);
      item.update(to_json(*event.change));
      json["events"].push_back(std::move(item));
    }
  }
  json["diagnostics"] = to_json_array(all_diagnostics(history));
  return json_document(json);
}

std::string timeline_text(const History& history, const Timeline& timeline, Markup markup,
                          const RenderOptions& options) {
  const bool markdown = markup.is_markdown();

  const std::string shown =
      timeline.shown_in.size() == history.versions.size()
          ? "every version, " + history.versions.front() + " to " + history.versions.back()
          : listed(timeline.shown_in);
  std::string text =
      markdown ? "## History of " + markdown_code(timeline.name) + "\n\n" : timeline.name + "\n";
  text += shown.empty() ? "" : "Shown in " + markup.text(shown) + ".\n";
  if (timeline.events.empty()) {
    return text + "No change to it was found.\n";
  }
  text += "\n" + (markdown ? markdown_table_head({"Version", "Change"}) : "");
  std::size_t width = 0;
  for (const std::string& version : history.versions) {
    width = std::max(width, version.size());
  }
  std::map<std::size_t, Phraser> phrasers;
  for (const Timeline::Event& event : timeline.events) {
    const Change& change = *event.change;
    const Phraser& phraser =
        phrasers.try_emplace(event.step, history.steps[event.step], options, markup).first->second;

    const std::string sentence =
        phraser.sentence(change) + (is_break(change) ? " Breaking." : "") +
        (change.accepted ? " Accepted: " + markup.text(*change.accepted) : "");
    const std::string& version = history.versions[event.step + 1];
    constexpr std::size_t most_edits = 8;
    std::vector<std::string> lines =
        edit_lines(change, markup, options.all ? SIZE_MAX : most_edits);
    lines.insert(lines.begin(), sentence);
    text += markdown ? markdown_row({markup.text(version), join(lines, "<br>")})
                     : fmt::format("  {:<{}}  {}\n", version, width,
                                   join(lines, "\n" + std::string(width + 6, ' ')));
  }
  return text;
}

} // namespace doxdiff

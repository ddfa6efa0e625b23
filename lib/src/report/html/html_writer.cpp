#include "report/html/html_writer.hpp"

#include "report/html/change_data.hpp"
#include "report/html/document_data.hpp"
#include "report/html/edge_data.hpp"
#include "report/html/layout_data.hpp"
#include "report/html/web_files.hpp"
#include "report/wording/diagnostics.hpp"
#include "report/wording/site_wording.hpp"
#include "report/wording/summaries.hpp"

namespace doxdiff {
namespace {

/// The policy forbids every request, whatever the data might hold.
constexpr const char* page_head = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="generator" content="doxdiff">
<link rel="icon" href="data:,">
<title>doxdiff</title>
)";

/// Without a "<", nothing in the data can end its element or open a comment.
std::string script_data(const Json& report) {
  std::string text;
  for (const char c : compact(report)) {
    if (c == '<') {
      text += "\\u003c";
    } else {
      text += c;
    }
  }
  return text;
}

void add_reach(Json& report, const ChangeSet& changes) {
  Json headers = Json::array();
  for (const ReachChange& reach : changes.reach) {
    headers.push_back(
        {{"header", reach.header},
         {"public", reach.is_public},
         {"reached", {reach.old_reach, reach.new_reach}},
         {"private", {reach.old_private, reach.new_private}},
         {"lines",
          reach.old_lines && reach.new_lines ? Json{*reach.old_lines, *reach.new_lines} : Json()},
         {"causes", reach.causes}});
  }
  Json cycles = Json::array();
  for (const CycleChange* cycle : open_cycles(changes)) {
    cycles.push_back(to_json(*cycle));
  }
  report["reach"] = std::move(headers);
  report["folders"] = transformed(changes.folders, [](const FolderChange& folder) {
    return Json{{"title", folder_sentence(folder, Markup::plain)},
                {"from", folder.from},
                {"causes", folder.causes}};
  });
  report["cycles"] = std::move(cycles);
}

void add_site(Json& report, const ChangeSet& changes) {
  const auto group_json = [](const SiteGroup& group) {
    return Json{{"title", group.title}, {"lines", group.lines}};
  };
  report["site"] = {
      {"summary", site_summary(changes.site)},
      {"scope", site_scope(changes.site)},
      {"coverage", coverage_words(changes.site, Markup::plain)},
      {"parts", transformed(site_parts(changes, Markup::plain), [&](const SitePart& part) {
         return Json{{"title", part.title}, {"groups", transformed(part.groups, group_json)}};
       })}};
}

} // namespace

std::string write_html(const ChangeSet& changes, const RenderOptions& options) {
  Json report{{"headline", headline(changes)},
              {"verdict", verdict_of(tally_of(changes))},
              {"scope", scope_of(changes)},
              {"advice", bump_advice(changes)},
              {"old", to_json(changes.old_set)},
              {"new", to_json(changes.new_set)},
              {"has_public_paths", changes.has_public_paths},
              {"compared_api", changes.compared_api},
              {"diagnostics", to_json_array(options.all ? changes.diagnostics
                                                        : group_diagnostics(changes.diagnostics))},
              {"notices", Json::array()}};
  add_changes(report, changes, options);
  add_edges(report, changes, options);
  add_reach(report, changes);
  add_documents(report, changes, options);
  add_site(report, changes);
  add_layout(report, changes, options);
  return page_head + ("<style>\n" + web_style()) + "</style>\n</head>\n<body>\n" +
         "<noscript>This report needs JavaScript. Other formats of doxdiff do not.</noscript>\n" +
         R"(<script type="application/json" id="report">)" + script_data(report) + "</script>\n" +
         "<script type=\"module\">\n" + web_script() + "</script>\n</body>\n</html>\n";
}

} // namespace doxdiff

#include "report/formats/markdown_writer.hpp"

#include "report/layout/layout_listing.hpp"
#include "report/wording/diagnostics.hpp"
#include "report/wording/phraser.hpp"
#include "report/wording/site_wording.hpp"
#include "report/wording/summaries.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

#include <fmt/core.h>
#include <fmt/format.h>
#include <span>

namespace doxdiff {
namespace {

std::string rows_table(const std::vector<Row>& rows, const Phraser& phraser) {
  const bool has_places = any_of(rows, [&](const Row& row) { return !phraser.place(row).empty(); });
  const auto line = [&](std::vector<std::string> cells) {
    cells.resize(has_places ? 3 : 2);
    return cells;
  };
  std::string table = markdown_table_head(line({"Change", "Severity", "Declared in"}));
  for (const Row& row : rows) {
    const Change& first = row.first();
    const std::string_view rating =
        first.severity == Severity::breaking ? "**breaking**" : to_string(first.severity);
    const std::string severity(first.confirmed ? rating : "unconfirmed");
    table += markdown_row(line({phraser.sentence(row), severity, phraser.place(row)}));
  }
  return table;
}

/// A job summary on GitHub holds 1 MiB.
constexpr std::size_t most_table_bytes = std::size_t{960} << 10;

std::string within(const std::string& table, std::size_t room) {
  if (table.size() <= room) {
    return table;
  }
  const std::size_t end =
      std::max(table.rfind('\n', room) + 1, table.find('\n', table.find('\n') + 1) + 1);
  const auto cut = static_cast<std::size_t>(
      std::count(table.begin() + static_cast<std::ptrdiff_t>(end), table.end(), '\n'));
  return table.substr(0, end) + "\n*" + count_of(cut, "more row") +
         " would not fit a job summary; `--all` lists them.*\n";
}

} // namespace

std::string write_markdown(const ChangeSet& changes, const RenderOptions& options) {
  const Phraser phraser(changes, options, Markup::markdown);
  const Grouping grouping =
      with_breaks_first(group_changes(changes, options.all ? Detail::everything : Detail::folded));
  std::string text = "## " + phraser.title() + "\n\n" +
                     markdown_text(verdict_sentences(changes, options.all)) + "\n";
  for (const auto& [section, rows] : grouping.sections) {
    text +=
        fmt::format("\n### {}\n\n", title_of(section)) +
        within(rows_table(rows, phraser),
               options.all ? SIZE_MAX : most_table_bytes - std::min(most_table_bytes, text.size()));
  }
  if (const std::string known = known_violations(changes, " → "); !known.empty()) {
    text += "\nFrom before, " + known + ".\n";
  }
  constexpr std::size_t most_folders = 50;
  const auto folders = transformed(changes.folders, [](const FolderChange& folder) {
    return folder_sentence(folder, Markup::markdown);
  });
  if (!folders.empty()) {
    const std::size_t shown = options.all ? folders.size() : std::min(folders.size(), most_folders);
    text +=
        "\n### Folders\n\n- " + join(std::span(folders).first(shown), "\n- ") + "\n" +
        (shown < folders.size() ? fmt::format("- and {} more (`--all`)\n", folders.size() - shown)
                                : "");
  }
  if (const std::string site = site_summary(changes.site); !site.empty()) {
    text += "\n### Addresses\n\n" + site + "; `doxdiff docs` lists them.\n";
  }
  if (!changes.layout.graphs.empty()) {
    constexpr std::size_t most_causes = 5;
    const Redrawings causes(changes);
    text +=
        "\n### Layout\n\n" + layout_summary(changes.layout) + ".\n\n- " +
        join(cause_lines(causes, most_causes, Markup::markdown), "\n- ") + "\n" +
        (options.layout ? layout_listing(changes.layout, causes, options, Markup::markdown) : "");
  }
  if (const std::string omissions = omissions_of(grouping); !omissions.empty()) {
    text += "\n" + omissions + "\n";
  }
  text += changes.diagnostics.empty() ? "" : "\n### Diagnostics\n\n";
  for (const Diagnostic& diagnostic :
       options.all ? changes.diagnostics : group_diagnostics(changes.diagnostics)) {
    text += "- " + markdown_text(diagnostic_line(diagnostic)) + "\n";
  }
  return text;
}

} // namespace doxdiff

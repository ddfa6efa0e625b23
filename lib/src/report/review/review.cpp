#include <doxdiff/review.hpp>

#include "digest/agenda.hpp"
#include "model/change.hpp"
#include "report/layout/layout_listing.hpp"
#include "report/review/include_tables.hpp"
#include "report/review/mermaid.hpp"
#include "report/review/verdict_line.hpp"
#include "report/wording/diagnostics.hpp"
#include "report/wording/edit_wording.hpp"
#include "report/wording/phraser.hpp"
#include "report/wording/site_wording.hpp"
#include "report/wording/summaries.hpp"
#include "support/text.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include <algorithm>

namespace doxdiff {
namespace {

// How much is in view before anything is unfolded.
constexpr std::size_t most_ranked_includes = 8;
constexpr std::size_t most_reach_rows = 6;
constexpr std::size_t most_names = 12;
constexpr std::size_t most_edits = 40;

using TextLines = std::vector<std::string>;

class ReviewWriter {
public:
  ReviewWriter(const ChangeSet& changes, const RenderOptions& options)
      : m_changes(changes), m_options(options), m_phraser(changes, options, Markup::markdown),
        m_agenda(changes, options.all ? Detail::everything : Detail::folded),
        m_tables(changes, m_phraser) {
    constexpr std::size_t most_causes = 3;
    for (const std::string& line :
         cause_lines(Redrawings(changes), most_causes, Markup::markdown)) {
      m_layout_lines.push_back("- " + line + "\n");
    }
  }

  /// No list is longer than `cap`, and with 0 only the verdict and the counts are left.
  std::string write(std::size_t cap) {
    m_cap = cap;
    m_text = review_marker;
    m_text += "\n### doxdiff: " + m_phraser.title() + "\n\n**" +
              review_verdict(m_changes, m_agenda) + "**";
    // Only a release raises the version, so that a change which leaves it alone is not asked to.
    const bool is_release = m_changes.version.actual.value_or(Bump::none) != Bump::none;
    const std::string advice = is_release ? as_sentence(bump_advice(m_changes)).substr(0, 200) : "";
    m_text += (advice.empty() ? "" : " " + markdown_text(advice)) +
              " Compared: " + scope_of(m_changes) + ".\n";
    write_list("**Edits of the configuration**", "", diagnostic_lines(true));

    if (const std::string known = known_violations(m_changes, " → "); !known.empty()) {
      m_text += "\nFrom before this change, " + known + ".\n";
    }

    // A dropped include that breaks users is never folded away.
    std::vector<const Change*> leading;
    std::vector<const Change*> rest;
    for (const Change* change : m_agenda.costs) {
      (leading.size() < most_ranked_includes || is_break(*change) ? leading : rest)
          .push_back(change);
    }
    append(rest, m_agenda.minor_includes);
    if (m_options.all) {
      append(rest, m_agenda.idle_includes);
      append(rest, m_agenda.unnamed_includes);
    }
    write_table("**Violations**", m_tables.of_includes(m_agenda.violations));
    write_list("**Cycles**", "", cycle_lines());
    write_list("**Check before merging**", "", row_lines(m_agenda.breaking));
    write_table(cost_title(), m_tables.of_includes(leading));
    write_table(fmt::format("**Reach that grew or shrank most** (it changed for {})",
                            count_of(m_changes.reach.size(), "header")),
                m_tables.of_reach(m_options.all ? SIZE_MAX : most_reach_rows / 2));
    write_list("**Accepted**", "", accepted_lines());
    write_details(leading, rest);
    write_site();
    write_footer();
    return m_text;
  }

private:
  void write_list(const std::string& title, const std::string& head, const TextLines& lines) {
    if (lines.empty()) {
      return;
    }
    const std::size_t shown = std::min(lines.size(), m_cap);
    m_text += "\n" + (title.empty() ? "" : title + "\n\n") + (shown == 0 ? "" : head) +
              join(std::span(lines).first(shown), "");
    if (shown < lines.size()) {
      m_text += fmt::format("\n*{} did not fit; `--format markdown` lists every change.*\n",
                            count_of(lines.size() - shown, "more line"));
    }
  }

  void write_table(const std::string& title, const Table& table) {
    write_list(title, table.head, table.rows);
  }

  std::string cost_title() const {
    const bool has_lines = any_of(m_agenda.costs, [](const Change* change) {
      return change->impact && change->impact->lines;
    });
    return has_lines ? "**Cost**, as an estimate of the lines that a compiler reads"
                     : "**Cost**, in project headers reached, as the docs lack the headers' text";
  }

  /// A file that starts to include itself has its row in the table already.
  TextLines cycle_lines() const {
    TextLines lines;
    for (const CycleChange* cycle : m_agenda.cycles) {
      const bool made = cycle->change == ChangeType::added;
      if (!made || cycle->files.size() > 1) {
        const auto names = transformed(
            cycle->files, [&](const std::string& file) { return m_phraser.file(file); });
        lines.push_back(std::string(made ? "- Made: " : "- Broken: ") + join(names, " → ") + " → " +
                        names.front() + "\n");
      }
    }
    return lines;
  }

  TextLines replacement_lines() const {
    return transformed(m_changes.replacements, [](const Replacement& replacement) {
      return "- Everywhere: " + replacement_words(replacement, Markup::markdown) + "\n";
    });
  }

  TextLines row_lines(const std::vector<Row>& rows) const {
    TextLines lines;
    for (const Row& row : rows) {
      const std::string place = m_phraser.place(row);
      lines.push_back("- " + m_phraser.sentence(row, m_options.all ? SIZE_MAX : most_names) +
                      (place.empty() ? "" : " (" + place + ")") + "\n");
      for (const Change* change :
           std::span(row.changes).first(std::min(row.changes.size(), most_names))) {
        const std::string owner = row.changes.size() > 1 ? m_phraser.subject(*change) + ": " : "";
        for (const std::string& edit :
             edit_lines(*change, Markup::markdown, m_options.all ? SIZE_MAX : most_edits)) {
          lines.push_back("  - " + owner + edit + "\n");
        }
      }
    }
    return lines;
  }

  /// One for each row of breaks.
  TextLines witness_blocks() const {
    TextLines blocks;
    for (const Row& row : m_agenda.breaking) {
      for (const Change* change : row.changes) {
        if (!change->witness.empty()) {
          blocks.push_back("\n" + m_phraser.subject(*change) +
                           (change->verified ? ", verified by a compiler" : "") + ":\n\n" +
                           indented_code(change->witness));
          break;
        }
      }
    }
    return blocks;
  }

  void write_details(const std::vector<const Change*>& leading,
                     const std::vector<const Change*>& includes) {
    const auto folded = [&](const std::string& summary, const auto& write_content) {
      m_text += "\n<details><summary>" + summary + "</summary>\n";
      write_content();
      m_text += "\n</details>\n";
    };
    if (const TextLines witnesses = witness_blocks(); !witnesses.empty()) {
      folded(fmt::format("Code that breaks ({})", witnesses.size()),
             [&] { write_list("", "", witnesses); });
    }
    std::vector<const Change*> drawn = m_agenda.violations;
    append(drawn, leading);
    append(drawn, includes);
    if (const std::string diagram = mermaid_diagram(m_changes, drawn);
        !diagram.empty() && m_cap > 0) {
      folded("A picture of these includes", [&] { m_text += "\n" + diagram; });
    }
    if (!m_changes.folders.empty()) {
      folded(fmt::format("Dependencies between folders ({})", m_changes.folders.size()), [&] {
        write_list("", "", m_tables.of_folders());
        m_text += m_cap > 0 ? "\n" + mermaid_folders(m_changes.folder_graph) : "";
      });
    }
    if (!includes.empty()) {
      const bool is_first = leading.empty() && m_agenda.violations.empty();
      folded(count_of(includes.size(), is_first ? "include change" : "more include change"),
             [&] { write_table("", m_tables.of_includes(includes)); });
    }
    for (const auto& section : m_agenda.others.sections) {
      std::size_t count = 0;
      for (const Row& row : section.second) {
        count += row.changes.size();
      }
      folded(fmt::format("{} ({})", title_of(section.first), count), [&] {
        TextLines lines =
            section.first == Section::documentation ? replacement_lines() : TextLines();
        append(lines, row_lines(section.second));
        write_list("", "", lines);
      });
    }
  }

  void write_site() {
    const std::vector<SitePart> parts = site_parts(m_changes, Markup::markdown);
    if (parts.empty()) {
      return;
    }
    const std::string summary = site_summary(m_changes.site);
    const std::string coverage = coverage_words(m_changes.site, Markup::markdown);
    m_text += "\n<details><summary>Worse for readers" + (summary.empty() ? "" : ": " + summary) +
              "</summary>\n" +
              site_text(parts, Markup::markdown,
                        std::min(m_cap, m_options.all ? SIZE_MAX : most_names), "#### ") +
              (coverage.empty() ? "" : "\nCoverage: " + coverage + ".\n") + "\n</details>\n";
  }

  std::string unlisted_includes() const {
    TextLines counts;
    if (!m_agenda.idle_includes.empty()) {
      counts.push_back(count_of(m_agenda.idle_includes.size(), "include change") +
                       " by which no file gains or loses a header");
    }
    if (!m_agenda.unnamed_includes.empty()) {
      counts.push_back("the unnamed system headers of " +
                       count_of(m_agenda.unnamed_includes.size(), "file"));
    }
    return counts.empty() || m_options.all
               ? ""
               : "\nNot listed: " + join(counts, ", and ") + " (--all).\n";
  }

  void write_footer() {
    m_text += unlisted_includes();
    if (const std::string layout = layout_summary(m_changes.layout); !layout.empty()) {
      m_text += "\nLayout, which is no change to the code: " + layout + ".\n";
      write_list("", "", m_layout_lines);
    }
    if (const std::string omissions = omissions_of(m_agenda.others); !omissions.empty()) {
      m_text += "\n" + omissions + "\n";
    }
    write_list("**Limits of this comparison**", "", diagnostic_lines(false));
  }

  TextLines diagnostic_lines(bool of_edits) const {
    TextLines lines;
    for (const Diagnostic& diagnostic : group_diagnostics(m_changes.diagnostics)) {
      if ((diagnostic.code == "config-edited") == of_edits) {
        lines.push_back("- " + markdown_text(diagnostic_line(diagnostic)) + "\n");
      }
    }
    return lines;
  }

  TextLines accepted_lines() const {
    TextLines lines;
    for (const Change& change : m_changes.changes) {
      if (change.accepted && !is_consequence(m_changes, change)) {
        lines.push_back("- " + m_phraser.sentence(change) + (is_break(change) ? " Breaking." : "") +
                        " Reason: " + markdown_text(*change.accepted) + "\n");
      }
    }
    return lines;
  }

  const ChangeSet& m_changes;
  const RenderOptions& m_options;
  Phraser m_phraser;
  ReviewAgenda m_agenda;
  IncludeTables m_tables;
  TextLines m_layout_lines;
  std::size_t m_cap = 0;
  std::string m_text;
};

} // namespace

std::string render_review(const ChangeSet& changes, const RenderOptions& options) {
  ReviewWriter writer(changes, options);
  // Shortening the longest lists first keeps something of each, and the Markdown whole.
  for (std::size_t cap = 2048;; cap = cap * 2 / 3) {
    if (std::string text = writer.write(cap); text.size() <= max_review_size || cap == 0) {
      return text;
    }
  }
}

} // namespace doxdiff

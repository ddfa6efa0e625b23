#include <doxdiff/review.hpp>

#include "digest/agenda.hpp"
#include "model/change.hpp"
#include "publish/finding_wording.hpp"
#include "report/layout/layout_listing.hpp"
#include "report/review/mermaid.hpp"
#include "report/review/verdict_line.hpp"
#include "report/wording/diagnostics.hpp"
#include "report/wording/phraser.hpp"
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

using TextLines = std::vector<std::string>;

class ReviewWriter {
public:
  ReviewWriter(const ChangeSet& changes, const RenderOptions& options)
      : m_changes(changes), m_options(options), m_phraser(changes, options, Markup::markdown),
        m_agenda(changes, options.all ? Detail::everything : Detail::folded) {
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

    const std::vector<const Change*>& includes = m_agenda.includes;
    const std::size_t alarms =
        count_if(includes, [](const Change* change) { return change->severity != Severity::info; });
    const auto fold =
        includes.begin() + static_cast<std::ptrdiff_t>(
                               std::min(includes.size(), std::max(alarms, most_ranked_includes)));
    std::vector<const Change*> leading(includes.begin(), fold);
    std::vector<const Change*> rest(fold, includes.end());
    std::vector<const Change*>& minor =
        includes.size() + m_agenda.minor_includes.size() <= most_ranked_includes ? leading : rest;
    minor.insert(minor.end(), m_agenda.minor_includes.begin(), m_agenda.minor_includes.end());

    write_includes("", leading);
    write_list("**Cycles**", "", cycle_lines());
    write_list("**Check before merging**", "", row_lines(m_agenda.breaking));
    write_includes("**Dropped includes that users may have leaned on**", m_agenda.dropped);
    write_list("**Accepted**", "", accepted_lines());
    write_reach();
    write_diagram(leading);
    write_details(rest);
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

  std::string chain(const std::vector<std::string>& files, const Change* last_edge) const {
    TextLines names;
    for (const std::string& file : files) {
      names.push_back(m_phraser.file(file));
    }
    if (last_edge != nullptr) {
      names.back() = m_phraser.target(*last_edge);
    }
    return join(names, " → ");
  }

  std::string effect_of(const Change& change) const {
    TextLines parts;
    if (has_rule(change, RuleId::forbidden_include)) {
      const Finding* ban =
          change.grounds ? change.grounds->findings.find(RuleId::forbidden_include) : nullptr;
      parts.push_back(
          "**" +
          (ban == nullptr ? markdown_text(change.detail) : clause_for(*ban, Markup::markdown)) +
          "**");
    }
    if (has_rule(change, RuleId::private_include_added)) {
      parts.emplace_back("**new public → private include**");
    }
    if (has_rule(change, RuleId::include_cycle_added)) {
      parts.emplace_back(change.from == change.to ? "**includes itself**" : "**closes a cycle**");
    }
    if (change.impact && change.from != change.to) {
      const std::size_t count = change.impact->affected;
      const bool added = change.change == ChangeType::added;
      std::string reach = count == 0 ? std::string(added ? "no existing file gains reach"
                                                         : "no remaining file loses reach")
                          : added    ? count_of(count, "more file") + " reach"
                                     : count_of(count, "file") + " no longer reach";
      reach += count == 0 ? "" : (count == 1 ? "es " : " ") + m_phraser.target(change);
      const bool has_example = count > 0 && change.impact->path.size() > 2;
      parts.push_back(reach + (has_example ? ", e.g. " + chain(change.impact->path, &change) : ""));
    }
    return join(parts, "; ");
  }

  void write_includes(const std::string& title, const std::vector<const Change*>& includes) {
    TextLines lines;
    for (const Change* change : includes) {
      lines.push_back(
          markdown_row({(change->change == ChangeType::added ? "+ " : "− ") +
                            m_phraser.subject(*change) + " → " + m_phraser.target(*change),
                        effect_of(*change)}));
    }
    write_list(title, markdown_table_head({"Include change", "Effect"}), lines);
  }

  /// A file that starts to include itself has its row in the table already.
  TextLines cycle_lines() const {
    TextLines lines;
    for (const CycleChange* cycle : m_agenda.cycles) {
      const bool made = cycle->change == ChangeType::added;
      if (!made || cycle->files.size() > 1) {
        lines.push_back(std::string(made ? "- Made: " : "- Broken: ") +
                        chain(cycle->files, nullptr) + " → " +
                        m_phraser.file(cycle->files.front()) + "\n");
      }
    }
    return lines;
  }

  TextLines row_lines(const std::vector<Row>& rows) const {
    TextLines lines;
    for (const Row& row : rows) {
      const std::string place = m_phraser.place(row);
      lines.push_back("- " + m_phraser.sentence(row, m_options.all ? SIZE_MAX : most_names) +
                      (place.empty() ? "" : " (" + place + ")") + "\n");
    }
    return lines;
  }

  /// Those that grew most, then those that shrank most, so that neither crowds out the other.
  void write_reach() {
    TextLines lines;
    for (const bool grew : {true, false}) {
      std::size_t count = 0;
      for (const ReachChange& reach : m_changes.reach) {
        if ((reach.new_reach > reach.old_reach) != grew ||
            (!m_options.all && ++count > most_reach_rows / 2)) {
          continue;
        }
        const bool marked = m_changes.has_public_paths && reach.is_public;
        TextLines cells{m_phraser.file(reach.header) + (marked ? " (public)" : ""),
                        fmt::format("{} → {}", reach.old_reach, reach.new_reach)};
        if (m_changes.has_public_paths) {
          cells.push_back(fmt::format("{0} → {2}{1}{2}", reach.old_private, reach.new_private,
                                      marked && reach.new_private > reach.old_private ? "**" : ""));
        }
        lines.push_back(markdown_row(cells));
      }
    }
    TextLines titles{"Header", "Headers reached", "Of those, private"};
    titles.resize(m_changes.has_public_paths ? 3 : 2);
    write_list(fmt::format("**Reach that grew or shrank most** (it changed for {})",
                           count_of(m_changes.reach.size(), "header")),
               markdown_table_head(titles), lines);
  }

  void write_diagram(std::vector<const Change*> includes) {
    includes.insert(includes.end(), m_agenda.dropped.begin(), m_agenda.dropped.end());
    std::stable_partition(includes.begin(), includes.end(),
                          [](const Change* change) { return change->severity != Severity::info; });
    if (const std::string diagram = mermaid_diagram(m_changes, includes);
        !diagram.empty() && m_cap > 0) {
      m_text += "\n" + diagram;
    }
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

  void write_details(const std::vector<const Change*>& includes) {
    const auto folded = [&](const std::string& summary, const auto& write_content) {
      m_text += "\n<details><summary>" + summary + "</summary>\n";
      write_content();
      m_text += "\n</details>\n";
    };
    if (const TextLines witnesses = witness_blocks(); !witnesses.empty()) {
      folded(fmt::format("Code that breaks ({})", witnesses.size()),
             [&] { write_list("", "", witnesses); });
    }
    if (!includes.empty()) {
      folded(count_of(includes.size(), "more include change"),
             [&] { write_includes("", includes); });
    }
    for (const auto& section : m_agenda.others.sections) {
      std::size_t count = 0;
      for (const Row& row : section.second) {
        count += row.changes.size();
      }
      folded(fmt::format("{} ({})", title_of(section.first), count),
             [&] { write_list("", "", row_lines(section.second)); });
    }
  }

  void write_footer() {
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

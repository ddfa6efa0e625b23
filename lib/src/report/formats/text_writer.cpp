#include "report/formats/text_writer.hpp"

#include "report/formats/screen.hpp"
#include "report/layout/layout_listing.hpp"
#include "report/wording/diagnostics.hpp"
#include "report/wording/edit_wording.hpp"
#include "report/wording/row_wording.hpp"
#include "report/wording/site_wording.hpp"
#include "report/wording/summaries.hpp"
#include "support/text.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace doxdiff {
namespace {

constexpr std::size_t detail_column = 52;
constexpr std::size_t most_folded_names = 4;
constexpr std::size_t most_layout_causes = 3;
constexpr std::size_t most_folders = 3;
constexpr std::size_t most_edited_words = 12;

enum class Ink { bold = 1, faint = 2, red = 31, green = 32, yellow = 33, cyan = 36 };

std::pair<char, Ink> sign_of(const Change& change) {
  if (!change.confirmed) {
    return {'?', Ink::faint};
  }
  if (!change.path.empty() || (change.relation && change.change == ChangeType::added &&
                               change.severity != Severity::info)) {
    return {'!', Ink::yellow};
  }
  switch (change.change) {
  case ChangeType::added: return {'+', Ink::green};
  case ChangeType::removed: return {'-', Ink::red};
  case ChangeType::renamed: return {'>', Ink::cyan};
  default: return {'~', Ink::yellow};
  }
}

class TextWriter {
public:
  TextWriter(const ChangeSet& changes, const RenderOptions& options)
      : m_changes(changes), m_options(options), m_short_names(changes) {}

  /// Within that many lines, however wide.
  std::string write(std::size_t lines) {
    m_text.clear();
    const std::vector<Diagnostic> diagnostics =
        m_options.all ? m_changes.diagnostics : group_diagnostics(m_changes.diagnostics);
    Grouping grouping = with_breaks_first(
        group_changes(m_changes, m_options.all ? Detail::everything : Detail::plain));
    constexpr std::size_t frame_lines = 8 + most_layout_causes;
    const std::size_t most_diagnostics = lines / 6;
    const std::size_t shown_diagnostics =
        m_options.all ? diagnostics.size() : std::min(diagnostics.size(), most_diagnostics);
    const std::size_t shown_folders =
        std::min(m_changes.folders.size(), m_options.all ? SIZE_MAX : most_folders);
    const std::size_t folder_lines =
        shown_folders == 0 ? 0 : std::min(shown_folders, most_folders) + 1;
    const bool has_sample = is_layout_sample(m_options) && !m_changes.layout.graphs.empty();
    const std::string site = site_summary(m_changes.site);
    const std::size_t taken = frame_lines + (site.empty() ? 0 : 1) + shown_diagnostics +
                              folder_lines + grouping.sections.size() +
                              (has_sample ? layout_sample_lines : 0);
    const std::size_t room = lines - std::min(taken, lines);
    if (!m_options.all && row_count(grouping) > room) {
      grouping = with_breaks_first(group_changes(m_changes, Detail::folded));
    }
    write_verdict(grouping);
    const std::map<Section, std::size_t> quotas =
        share_out(grouping, m_options.all ? SIZE_MAX : room);
    for (const auto& [section, rows] : grouping.sections) {
      write_section(section, rows, quotas.at(section));
    }
    write_folders(shown_folders);
    m_text += site.empty() ? "" : inked("Addresses", Ink::bold) + "  " + site + " (doxdiff docs)\n";
    write_layout();
    write_footer(grouping);
    for (std::size_t i = 0; i < shown_diagnostics; ++i) {
      m_text +=
          inked(diagnostic_line(diagnostics[i]),
                diagnostics[i].level == Diagnostic::Level::warning ? Ink::yellow : Ink::faint) +
          "\n";
    }
    if (shown_diagnostics < diagnostics.size()) {
      m_text += "and " + count_of(diagnostics.size() - shown_diagnostics, "more diagnostic") +
                " (--all)\n";
    }
    return m_text;
  }

private:
  std::string inked(std::string_view text, Ink ink) const {
    return m_options.color ? fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(ink), text)
                           : std::string(text);
  }

  static std::size_t row_count(const Grouping& grouping) {
    std::size_t count = 0;
    for (const auto& section : grouping.sections) {
      count += section.second.size();
    }
    return count;
  }

  /// Lines go round the sections; breaking changes get six a turn, and guesses stop at a few.
  static std::map<Section, std::size_t> share_out(const Grouping& grouping, std::size_t room) {
    constexpr std::size_t most_unconfirmed = 4;
    const bool unlimited = room == SIZE_MAX;
    std::map<Section, std::size_t> quotas;
    for (bool wanted = true; wanted;) {
      wanted = false;
      for (const auto& [section, rows] : grouping.sections) {
        const std::size_t most = section == Section::unconfirmed && !unlimited
                                     ? std::min(rows.size(), most_unconfirmed)
                                     : rows.size();
        const std::size_t turn = section == Section::breaking   ? 6
                                 : section == Section::includes ? 2
                                                                : 1;
        const std::size_t lines = std::min({most - quotas[section], turn, room});
        quotas[section] += lines;
        room -= lines;
        wanted = wanted || lines > 0;
      }
    }
    return quotas;
  }

  void write_verdict(const Grouping& grouping) {
    const Tally tally = tally_of(m_changes, m_options.all);
    const std::string verdict =
        tally.breaking > 0 ? inked("BREAKING", Ink::red) : verdict_of(tally);
    const std::string advice = bump_advice(m_changes);
    m_text += inked(headline(m_changes), Ink::bold) + "    " + verdict +
              (advice.empty() ? "" : ": " + advice) + "    " +
              inked("[" + scope_of(m_changes) + "]", Ink::faint) + "\n";
    m_text += grouping.sections.empty() && m_changes.layout.graphs.empty() ? "" : "\n";
  }

  void write_section(Section section, const std::vector<Row>& rows, std::size_t quota) {
    std::size_t left_out = 0;
    for (std::size_t i = quota; i < rows.size(); ++i) {
      left_out += rows[i].changes.size();
    }
    m_text +=
        inked(title_of(section), Ink::bold) +
        (left_out == 0 ? "" : inked(fmt::format("  ({} more with --all)", left_out), Ink::faint)) +
        "\n";
    for (std::size_t i = 0; i < quota; ++i) {
      write_row(rows[i]);
    }
  }

  void write_row(const Row& whole) {
    const Change& first = whole.first();
    Row row = whole;
    // Several classes' members are named as a product, which cannot be cut short.

    row.changes.resize(is_grid(row) ? row.changes.size()
                                    : std::min(row.changes.size(), most_folded_names));
    std::string subject = first.relation ? edge_sentence(row, m_short_names) : braced_names(row);

    subject += row.changes.size() < whole.changes.size()
                   ? fmt::format(" and {} more", whole.changes.size() - row.changes.size())
                   : "";

    std::vector<std::string> details;
    if (!first.confirmed) {
      details.push_back(
          (first.relation ? "unsure: " : std::string(to_string(first.change)) + "? ") +
          first.reason);
    }
    if (first.confirmed || m_options.all) {
      details.push_back(details_of(whole));
    }
    if (whole.changes.size() == 1 &&
        (first.edits.size() > 1 || (first.edits.size() == 1 && first.kind == "page"))) {
      details.push_back(edits_in_brief(first));
    } else if (first.edits.size() == 1 && whole.changes.size() == 1) {
      details.push_back(edit_words(first.edits.front(), Markup::plain,
                                   m_options.all ? SIZE_MAX / 2 : most_edited_words));
    } else if (!first.words.empty() && whole.changes.size() == 1) {
      details.push_back(word_diff_text(first.words, Markup::plain,
                                       m_options.all ? SIZE_MAX / 2 : most_edited_words));
    }
    if (first.impact && first.relation == Relation::includes && whole.changes.size() == 1) {
      if (first.impact->lines.value_or(0) > 0) {
        details.push_back(cost_of(first));
      } else if (first.impact->affected > 1) {
        details.push_back("affects " + count_of(first.impact->affected, "file"));
      }
    }

    details.emplace_back(m_options.all && !first.is_public ? "internal" : "");
    std::erase(details, "");
    const auto [sign, ink] = sign_of(first);
    const std::string padding(
        details.empty() ? 0
                        : std::max<std::size_t>(detail_column, subject.size() + 2) - subject.size(),
        ' ');
    m_text += "  " + inked(std::string(1, sign), ink) + " " + subject + padding +
              (details.empty() ? "" : inked(join(details, "; "), Ink::faint)) + "\n";
  }

  void write_folders(std::size_t shown) {
    if (shown == 0) {
      return;
    }
    const std::size_t left_out = m_changes.folders.size() - shown;
    m_text +=
        inked("Folders", Ink::bold) +
        (left_out == 0 ? "" : inked(fmt::format("  ({} more with --all)", left_out), Ink::faint)) +
        "\n";
    for (const FolderChange& folder : std::span(m_changes.folders).first(shown)) {
      const bool is_new = folder.change == ChangeType::added;
      m_text += "  " + inked(is_new ? "+" : "-", is_new ? Ink::green : Ink::red) + " " +
                folder_sentence(folder, Markup::plain) + "\n";
    }
  }

  void write_layout() {
    const Layouts& layout = m_changes.layout;
    if (layout.graphs.empty() && m_options.graph.empty() && m_options.box.empty()) {
      return;
    }
    m_text += inked("Layout", Ink::bold) + "\n  " + layout_summary(layout) +
              (m_options.layout ? "" : " (--layout lists them)") + "\n";
    const Redrawings causes(m_changes);
    for (const std::string& line : cause_lines(causes, most_layout_causes, Markup::plain)) {
      m_text += "  " + line + "\n";
    }
    m_text += m_options.layout ? layout_listing(layout, causes, m_options, Markup::plain) : "";
  }

  void write_footer(const Grouping& grouping) {
    const std::string footer(trim(known_violations(m_changes) + "\n" + omissions_of(grouping)));
    m_text += footer.empty() && m_changes.diagnostics.empty() ? "" : "\n";
    m_text += footer.empty() ? "" : footer + "\n";
  }

  const ChangeSet& m_changes;
  const RenderOptions& m_options;
  ShortNames m_short_names;
  std::string m_text;
};

} // namespace

std::string write_text(const ChangeSet& changes, const RenderOptions& options) {
  const auto count_lines = [](const std::string& text) {
    return static_cast<std::size_t>(std::ranges::count(text, '\n'));
  };
  TextWriter writer(changes, options);
  std::string text = writer.write(screen_lines);
  // Where there is room for it, the terminal wraps a wide line, which stays whole for grep.
  if (options.all || options.layout || count_lines(wrapped_to_screen(text)) <= screen_lines) {
    return text;
  }
  constexpr std::size_t fewest_lines = screen_lines / 2;
  text = wrapped_to_screen(text);
  for (std::size_t lines = screen_lines;
       count_lines(text) > screen_lines && lines > fewest_lines;) {
    lines -= std::min(lines - fewest_lines, (count_lines(text) - screen_lines + 1) / 2);
    text = wrapped_to_screen(writer.write(lines));
  }
  return text;
}

} // namespace doxdiff

#include "report/review/include_tables.hpp"

#include "model/change.hpp"
#include "publish/finding_wording.hpp"
#include "report/wording/summaries.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

std::string bold(const std::string& words) {
  return "**" + words + "**";
}

bool has_lines(const ReachChange& reach) {
  return reach.old_lines && reach.new_lines;
}

bool has_grown(const ReachChange& reach) {
  const bool lines_tell = has_lines(reach) && reach.old_lines != reach.new_lines;
  return lines_tell ? reach.new_lines > reach.old_lines : reach.new_reach >= reach.old_reach;
}

std::string lines_cell(const ReachChange& reach) {
  return reach.old_lines && reach.new_lines
             ? figure(*reach.old_lines) + " → " + figure(*reach.new_lines) +
                   (reach.lines_are_at_least ? ", and other libraries" : "")
             : "unknown";
}

/// What the findings say beyond that the include came or went.
std::vector<std::string> findings_of(const Change& change) {
  std::vector<std::string> parts;
  for (const Finding& finding : change.grounds ? std::span<const Finding>(change.grounds->findings)
                                               : std::span<const Finding>()) {
    const std::string clause = clause_for(finding, Markup::markdown);
    if (is_configured_rule(finding.rule)) {
      parts.insert(parts.begin(), bold(clause));
    } else if (finding.rule == RuleId::private_include_added) {
      parts.push_back(bold("new public → private include"));
    } else if (finding.rule == RuleId::include_cycle_added) {
      parts.push_back(bold(clause.empty() ? "includes itself" : clause));
    } else if (finding.rule == RuleId::public_include_dropped) {
      parts.push_back(is_break(change) ? bold("users may have leaned on it")
                                       : "users are not known to lose anything by it");
    } else if (!clause.empty() && !is_unnamed_include(change)) {
      parts.push_back(clause);
    }
  }
  return parts;
}

} // namespace

IncludeTables::IncludeTables(const ChangeSet& changes, const Phraser& phraser)
    : m_changes(changes), m_phraser(phraser) {
  for (const Change& change : changes.changes) {
    m_by_id[change.id] = &change;
  }
}

std::string IncludeTables::edit_of(const Change& change) const {
  if (!change.relation) {
    return m_phraser.linked(m_phraser.file(change.name), change) +
           (change.change == ChangeType::renamed ? " moved" : "");
  }
  const char* sign = change.change == ChangeType::added ? "+ " : "− ";
  return (change.change == ChangeType::changed ? "" : sign) + m_phraser.subject(change) + " → " +
         m_phraser.target(change);
}

std::string IncludeTables::reach_of(const Change& change) const {
  const std::size_t count = affected_by(change);
  if (count == 0 || !change.impact || change.from == change.to || change.external) {
    return {};
  }
  std::string words = change.change == ChangeType::added
                          ? count_of(count, "more file") + " reach"
                          : count_of(count, "file") + " no longer reach";
  words += count == 1 ? "es it" : " it";
  const std::vector<std::string>& path = change.impact->path;
  return path.size() > 2 ? words + ", e.g. " + m_phraser.file(path.front()) : words;
}

std::string IncludeTables::effect_of(const Change& change) const {
  std::vector<std::string> parts = findings_of(change);
  if (!change.relation && change.path.size() > 1) {
    const auto names =
        transformed(change.path, [&](const std::string& file) { return m_phraser.file(file); });
    parts.push_back("through " + join(names, " → "));
  }
  const bool is_in_lines = change.impact && change.impact->lines.value_or(0) > 0;
  append(parts, {cost_of(change), is_in_lines ? "" : reach_of(change)});
  std::erase(parts, "");
  return join(parts, "; ");
}

Table IncludeTables::of_includes(std::span<const Change* const> includes) const {
  return {markdown_table_head({"Include change", "Effect"}),
          transformed(includes, [&](const Change* change) {
            const bool is_alarm = alarm_of(*change) < alarms.size() && new_line_of(*change) > 0;
            const std::string line = is_alarm ? fmt::format(" (line {})", change->line) : "";
            return markdown_row({edit_of(*change) + line, effect_of(*change)});
          })};
}

std::string IncludeTables::causes_of(const std::vector<std::string>& ids) const {
  constexpr std::size_t most_named = 2;
  std::vector<std::string> edits;
  for (const std::string& id : ids) {
    if (const Change* const* change = lookup(m_by_id, id)) {
      edits.push_back(edit_of(**change));
    }
  }
  return listed(edits, most_named);
}

Table IncludeTables::of_reach(std::size_t most) const {
  const bool shows_lines = any_of(m_changes.reach, has_lines);
  const bool shows_private = any_of(m_changes.reach, [](const ReachChange& reach) {
    return reach.old_private + reach.new_private > 0;
  });
  const auto cells = [&](std::string header, std::string lines, std::string headers,
                         std::string hidden, std::string causes) {
    std::vector<std::string> row{std::move(header), std::move(lines), std::move(headers),
                                 std::move(hidden), std::move(causes)};
    row.erase(row.begin() + 3, row.begin() + (shows_private ? 3 : 4));
    row.erase(row.begin() + 1, row.begin() + (shows_lines ? 1 : 2));
    return row;
  };
  auto ranked = pointers_to(m_changes.reach);
  std::stable_partition(ranked.begin(), ranked.end(),
                        [](const ReachChange* reach) { return reach->is_public; });
  Table table{markdown_table_head(
      cells("Header", "Lines", "Headers reached", "Of those, private", "Because of"))};
  std::array<std::size_t, 2> shown{};
  for (const ReachChange* reach : ranked) {
    if (++shown.at(has_grown(*reach) ? 1 : 0) > most) {
      continue;
    }
    const bool marked = m_changes.has_public_paths && reach->is_public;
    table.rows.push_back(markdown_row(
        cells(m_phraser.file(reach->header) + (marked ? " (public)" : ""), lines_cell(*reach),
              fmt::format("{} → {}", reach->old_reach, reach->new_reach),
              fmt::format("{0} → {2}{1}{2}", reach->old_private, reach->new_private,
                          marked && reach->new_private > reach->old_private ? "**" : ""),
              causes_of(reach->causes))));
  }
  return table;
}

std::vector<std::string> IncludeTables::of_folders() const {
  return transformed(m_changes.folders, [&](const FolderChange& folder) {
    const std::string causes = causes_of(folder.causes);
    return "- " + folder_sentence(folder, Markup::markdown) +
           (causes.empty() ? "" : ": " + causes) + "\n";
  });
}

} // namespace doxdiff

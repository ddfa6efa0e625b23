#include "report/notes/entries.hpp"

#include "model/change.hpp"
#include "report/publish.hpp"
#include "report/wording/summaries.hpp"

#include <tuple>

namespace doxdiff {
namespace {

/// A forbidden include breaks the project's own rule, and no user's code.
bool breaks_users(const Change& change) {
  return change.severity == Severity::breaking && !has_rule(change, RuleId::forbidden_include);
}

/// A private member can still break a subclass or change a public class's size.
bool concerns_users(const Change& change) {
  if (!change.relation) {
    return change.is_public || change.severity != Severity::info;
  }
  const bool is_structure =
      change.relation == Relation::includes || change.relation == Relation::inherits;
  return breaks_users(change) || (change.is_public && is_structure);
}

std::string with_brief(const std::string& words, const Change& change, const Phraser& phraser) {
  const bool introduces = change.change == ChangeType::added && change.confirmed;
  return introduces && !change.brief.empty() ? words + " " + as_sentence(phraser.text(change.brief))
                                             : words;
}

} // namespace

ReleaseNotes::ReleaseNotes(const ChangeSet& changes, const RenderOptions& options)
    : m_options(options), m_phraser(changes, options, Markup::markdown) {
  select(changes);
  for (const Section section :
       {Section::breaking, Section::added, Section::deprecated, Section::changed}) {
    m_sections[section];
  }
  std::map<Section, std::vector<Row>> rows;
  std::vector<Row> dropped;
  std::vector<Row> reworded;
  // Headers come first, since they hold the rest.
  Grouping grouping = group_changes(m_told, Detail::folded);
  std::vector<std::pair<Section, std::vector<Row>>> found(grouping.sections.begin(),
                                                          grouping.sections.end());
  std::stable_partition(found.begin(), found.end(),
                        [](const auto& section) { return section.first == Section::files; });
  for (const auto& [section, all] : found) {
    for (const Row& row : all) {
      const Change& first = row.first();
      if (section == Section::unconfirmed) {
        m_unconfirmed += row.changes.size();
        rows[section].push_back(row);
      } else if (breaks_users(first)) {
        (is_led_by(first, RuleId::public_include_dropped) ? dropped : rows[Section::breaking])
            .push_back(row);
      } else if (is_led_by(first, RuleId::deprecation_message_changed) &&
                 first.other_rules.empty()) {
        reworded.push_back(row);
      } else if (section == Section::files) {
        rows[first.change == ChangeType::added ? Section::added : Section::changed].push_back(row);
      } else if (section == Section::other_edges ||
                 (section == Section::includes && first.severity != Severity::info)) {
        rows[Section::changed].push_back(row);
      } else {
        rows[section].push_back(row);
      }
    }
  }
  for (const Section section :
       {Section::breaking, Section::added, Section::deprecated, Section::changed}) {
    add_rows(section, rows[section]);
  }
  add_dropped_includes(dropped);
  add_summary("Changed the deprecation message of ", reworded);
  add_summary("Changed the includes of ", rows[Section::includes]);
  add_summary("Revised the documentation of ", rows[Section::documentation]);
  if (options.all) {
    add_rows(Section::unconfirmed, rows[Section::unconfirmed]);
  }
}

void ReleaseNotes::select(const ChangeSet& changes) {
  std::map<std::pair<std::string_view, ChangeType>, const Change*> headers;
  for (const Change& change : changes.changes) {
    if (change.kind == "header" && change.confirmed && change.is_public &&
        change.change != ChangeType::renamed) {
      headers[{change.name, change.change}] = &change;
    }
  }
  m_told.compared_api = changes.compared_api;
  for (const Change& change : changes.changes) {
    if (!concerns_users(change) || (change.grounds && change.grounds->is_denied)) {
      continue;
    }
    const Change* const* header =
        lookup(headers, std::pair(std::string_view(change.file), change.change));
    if (header != nullptr && *header != &change && !change.relation && change.confirmed &&
        change.severity <= (*header)->severity) {
      m_contents[(*header)->id].push_back(&change);
      continue;
    }
    Change& told = m_told.changes.emplace_back(change);
    // A break that the project meant to make is one that its users must hear of all the same.
    told.accepted.reset();
    if (has_rule(told, RuleId::forbidden_include)) {
      const bool leaks = has_rule(told, RuleId::private_include_added);
      Grounds grounds;
      grounds.findings.push_back(leaks ? finding_of<RuleId::private_include_added>()
                                       : finding_of<RuleId::include_added>());
      told = with_grounds(std::move(told), std::move(grounds));
    }
  }
}

NoteEntry ReleaseNotes::entry_of(const Row& row) const {
  NoteEntry entry{m_phraser.sentence(row), row.changes, {}};
  if (row.changes.size() > 1) {
    return entry;
  }
  // What a header is for says more than who includes it.
  Change alone = row.first();
  if (is_led_by(alone, RuleId::header_added) && !alone.brief.empty()) {
    alone.detail.clear();
  }
  entry.markdown = with_brief(m_phraser.sentence(alone), alone, m_phraser);
  if (const auto* contents = lookup(m_contents, row.first().id)) {
    std::vector<std::string> bare_names;
    NoteEntry bare;
    for (const Change* change : *contents) {
      if (change->change == ChangeType::added && !change->brief.empty()) {
        entry.children.push_back(
            {with_brief(m_phraser.subject(*change) + ":", *change, m_phraser), {change}, {}});
      } else {
        bare_names.push_back(m_phraser.subject(*change));
        bare.changes.push_back(change);
      }
    }
    if (!bare.changes.empty()) {
      bare.markdown = "With it: " + listed(bare_names) + ".";
      entry.children.push_back(std::move(bare));
    }
  }
  return entry;
}

void ReleaseNotes::add_rows(Section section, const std::vector<Row>& rows) {
  std::vector<NoteEntry>& entries = m_sections[section];
  for (const Row& row : rows) {
    // What has a description or contents needs a bullet of its own.
    Row rest;
    for (const Change* change : row.changes) {
      if (m_contents.contains(change->id) ||
          (change->change == ChangeType::added && change->confirmed && !change->brief.empty())) {
        entries.push_back(entry_of({{change}}));
      } else {
        rest.changes.push_back(change);
      }
    }
    if (!rest.changes.empty()) {
      entries.push_back(entry_of(rest));
    }
  }
  if (section == Section::added) {
    // New headers lead; within them and within the rest, what shares a file stays together.
    const auto key = [](const NoteEntry& entry) {
      const Change& change = *entry.changes.front();
      return std::tuple(change.kind != "header", change.kind == "source",
                        std::string_view(change.file), std::string_view(change.name));
    };
    std::stable_sort(entries.begin(), entries.end(),
                     [&](const NoteEntry& a, const NoteEntry& b) { return key(a) < key(b); });
  }
}

void ReleaseNotes::add_dropped_includes(const std::vector<Row>& rows) {
  NoteEntry entry{"Headers include less. Code that leaned on them must include what it uses."};
  for (const Row& row : rows) {
    std::vector<std::string> targets;
    for (const Change* change : row.changes) {
      targets.push_back(m_phraser.target(*change));
      entry.changes.push_back(change);
    }
    entry.children.push_back(
        {m_phraser.subject(row.first()) + " no longer brings in " + listed(targets) + ".",
         row.changes,
         {}});
  }
  if (!rows.empty()) {
    m_sections[Section::breaking].push_back(std::move(entry));
  }
}

/// Small changes of one kind share a bullet, unless everything was asked for.
void ReleaseNotes::add_summary(const std::string& lead, const std::vector<Row>& rows) {
  constexpr std::size_t most_named = 5;
  std::vector<Row> in_full;
  std::vector<std::string> names;
  NoteEntry entry;
  for (const Row& row : rows) {
    const Change& first = row.first();
    const bool is_whole_page = first.kind == "page" && first.change != ChangeType::changed;
    if (m_options.all || is_whole_page ||
        (!is_led_by(first, RuleId::docs_changed) && rows.size() <= most_named)) {
      in_full.push_back(row);
      continue;
    }
    for (const Change* change : row.changes) {
      names.push_back(m_phraser.subject(*change));
      entry.changes.push_back(change);
    }
  }
  add_rows(Section::changed, in_full);
  if (!names.empty()) {
    entry.markdown = lead + listed(names, most_named) + ".";
    m_sections[Section::changed].push_back(std::move(entry));
  }
}

} // namespace doxdiff
